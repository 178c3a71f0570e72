import { type Attempt, failuresOf, headline } from "@reflexion/core";

const MOST_REMEMBERED = 4;

/** A line for each recent attempt that improved nothing: its idea and how it ended, but none of its code. */
export function triedIn(attempts: readonly Attempt[]): string[] {
  const lines = attempts.flatMap(({ candidate, diagnosis, verdict, improved }) => {
    const idea = diagnosis?.strategy || candidate.cause || diagnosis?.cause;
    const [failure] = failuresOf(verdict);
    return improved || !idea || !failure ? [] : [`${idea.replaceAll("\n", " ")} Result: ${headline(failure)}`];
  });
  return [...new Set(lines)].slice(-MOST_REMEMBERED);
}
