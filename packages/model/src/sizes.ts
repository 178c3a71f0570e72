import type { CompletionRequest } from "@reflexion/core";

/**
 * The characters in a prompt that asks for no more: about 4,500 tokens of code.
 * With the output budget, that fits the 8,000 a minute of Groq's free tier.
 */
export const ROOM = 15_000;
/** A prompt with less room than this says too little to be worth sending. */
export const SMALLEST_ROOM = 2500;
/** The lowest limit on a prompt that leaves it that room. */
export const SMALLEST_CONTEXT = 1000;

/** On the low side, for code. */
const BYTES_A_TOKEN = 3;
/** For the provider's chat template. */
const FRAMING_TOKENS = 80;

export function roomWanted({ extraRoom = 0 }: Pick<CompletionRequest, "extraRoom">): number {
  return ROOM + Math.max(0, Math.floor(extraRoom));
}

/** For a model that does not count its own. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4);
}

/** Each provider has its own tokenizer, so this errs on the high side. Bytes, since other scripts take more tokens. */
export function mostTokensIn(prompt: string): number {
  return Math.ceil(Buffer.byteLength(prompt) / BYTES_A_TOKEN) + FRAMING_TOKENS;
}

/** The fullest prompt within both the room and the tokens, or the shortest that can be made. */
export function promptWithin(fill: (room: number) => string, room: number, tokens: number): string {
  let offered = Math.min(room, Math.max(SMALLEST_ROOM, Math.floor(tokens - FRAMING_TOKENS) * BYTES_A_TOKEN));
  let prompt = fill(offered);
  while (mostTokensIn(prompt) > tokens && offered > SMALLEST_ROOM / 4) {
    offered = Math.floor(offered * 0.8);
    prompt = fill(offered);
  }
  return prompt;
}
