import { clip, type Language, type Model } from "@reflexion/core";

const TRIES = 2;
const MOST_ASSERTIONS = 8;
/** A small model can list assertions without end. */
const SMALL_OUTPUT_TOKENS = 160;

/** Assertions for a task that has no tests, written before any code. Empty if the model gives none. */
export async function writeAssertions(
  task: { goal: string; hint: string | null; background: string },
  language: Language,
  model: Model,
): Promise<string[]> {
  for (let round = 0; round < TRIES; round++) {
    const answer = await model.ask({
      prompt: "write-tests",
      slots: (room) => ({
        goal: clip(task.goal, room * 0.5),
        background: clip(task.background, room * 0.3),
        hint: task.hint ?? "",
        language: language.name,
        example: language.assertionExample,
      }),
      maxOutputTokens: model.isSmall ? SMALL_OUTPUT_TOKENS : 1000,
      temperature: round === 0 ? 0.2 : 0.7,
      codeIn: language.name,
      codeStart: "assert",
    });
    const assertions = assertionsIn(answer.text, answer.cutOff);
    if (assertions.length > 0) return assertions;
  }
  return [];
}

/** Only whole assertions are kept: a solution that the model wrote beside them would shadow the real one. */
function assertionsIn(answer: string, cutOff: boolean): string[] {
  const lines = answer
    .replace(/\n```$/, "")
    .split("\n")
    .slice(0, cutOff ? -1 : undefined);
  const assertions = lines
    .map((line) => line.trim())
    .filter((line) => /^assert[\w\s.(!]/.test(line) && isBalanced(line));
  return [...new Set(assertions)].slice(0, MOST_ASSERTIONS);
}

function isBalanced(line: string): boolean {
  const code = line.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, "");
  return code.split(/[([{]/).length === code.split(/[)\]}]/).length;
}
