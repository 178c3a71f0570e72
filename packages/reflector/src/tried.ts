import { type Attempt, type Failure, failuresOf, headline, type RunState, verdictBefore } from "@reflexion/core";

const MOST_REMEMBERED = 4;

/** A line for each recent attempt that improved nothing: its idea and how it ended, but none of its code. */
export function triedIn(state: RunState): string[] {
  const lines = state.attempts.flatMap((attempt) => {
    const { candidate, diagnosis, improved } = attempt;
    const idea = diagnosis?.strategy || candidate.cause || diagnosis?.cause;
    const result = resultOf(attempt, failuresOf(verdictBefore(state, attempt)));
    return improved || !idea || !result ? [] : [`${idea.replaceAll("\n", " ")} Result: ${result}`];
  });
  return [...new Set(lines)].slice(-MOST_REMEMBERED);
}

/** The prompt gives the failures that were there before, so this says only what was new. */
function resultOf({ verdict }: Attempt, before: readonly Failure[]): string | undefined {
  const after = failuresOf(verdict);
  const wereTests = before.length > 0 && before.every(({ test }) => test !== null);
  const broken = wereTests && after.find(({ test }) => test && !before.some((earlier) => earlier.test === test));
  if (broken) return `${broken.test} now failed too, with ${headline(broken)}`;
  const [first] = after;
  const isSame = before.some(({ test, message }) => test === first?.test && message === first.message);
  return first && (isSame ? "the same failure." : headline(first));
}
