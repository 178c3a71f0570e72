import { clip, Failure, Match, type Recollection } from "@reflexion/core";
import * as z from "zod";

// An agent pays for every character in its context, so it gets less than `--json` gives. get_lesson has the rest.

const LONGEST_MESSAGE = 500;
const LONGEST_DIFF = 1500;
const MOST_MATCHES = 2;

export const BriefFailure = Failure.pick({
  language: true,
  category: true,
  type: true,
  message: true,
  file: true,
  line: true,
  suggestion: true,
});

export const Diagnosed = z.object({
  failure: BriefFailure.nullable(),
  matches: z.array(Match).describe("Lessons for this failure, best first. Often empty."),
  tried: z.array(z.string()).describe("Earlier diagnoses of this failure that did not help."),
});

export function briefFailure(failure: Failure | null): Failure | null {
  return failure && { ...failure, message: clip(failure.message, LONGEST_MESSAGE) };
}

export function diagnosed({
  failure,
  matches,
  tried,
}: Recollection & { failure: Failure | null }): z.input<typeof Diagnosed> {
  return {
    failure: briefFailure(failure),
    matches: matches.slice(0, MOST_MATCHES).map((match) => ({
      ...match,
      cause: clip(match.cause, LONGEST_MESSAGE),
      advice: clip(match.advice, LONGEST_MESSAGE),
      diff: clip(match.diff, LONGEST_DIFF),
    })),
    tried: tried.map((diagnosis) => clip(diagnosis, LONGEST_MESSAGE)),
  };
}
