/**
 * The characters in a prompt: about 4,500 tokens of code.
 * With the output budget, that fits the 8,000 a minute of Groq's free tier.
 */
export const ROOM = 15_000;
/** A prompt with less room than this says too little to be worth sending. */
export const SMALLEST_ROOM = 2500;

/** For a model that does not count its own. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4);
}
