import type { Answer, CompletionRequest } from "@reflexion/core";
import { withoutReasoning } from "../reasoning.ts";

/** Writes a reply that starts with `opening`, up to one of `stops`. The answer includes the opening. */
export type Continue = (
  opening: string | undefined,
  stops: string[] | undefined,
  mostTokens?: number,
) => Promise<Answer>;

const FENCE = "```";
const MOST_SENTENCE_TOKENS = 80;

/** Holds the model to the form that the question asks for, by writing the start of each part for it. */
export async function replyInForm(
  { lead, codeIn, codeStart = "" }: Pick<CompletionRequest, "lead" | "codeIn" | "codeStart">,
  write: Continue,
): Promise<Answer> {
  if (!codeIn) {
    const { text, cutOff } = await write(undefined, undefined);
    return { text: withoutReasoning(text), cutOff };
  }
  const sentence = lead ? `${(await write(lead, ["\n", FENCE], MOST_SENTENCE_TOKENS)).text.trim()}\n\n` : "";
  const { text, cutOff } = await write(`${sentence}${FENCE}${codeIn}\n${codeStart}`, [`\n${FENCE}`]);
  return { text: `${text.trimEnd()}\n${FENCE}`, cutOff };
}
