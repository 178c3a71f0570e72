import type { Failure, Language, PrintedError } from "@reflexion/core";
import { MOST_SHOWN } from "./causes.ts";
import { deprecationsIn } from "./deprecations.ts";
import { failureIn, type Reading } from "./failures.ts";
import { readFindings } from "./findings.ts";
import { logLines, withoutOtherPrefix } from "./log-lines.ts";
import { packageFaultIn } from "./package-faults.ts";
import { withoutPasteDamage } from "./paste-damage.ts";

/** Enough to tell which causes are the commonest, in a suite of any size. */
const MOST_READ = 2000;
const LINES_ABOVE_A_LONE_ERROR = 20;

/** The failures in any text, as a tool printed it or as a person saved it. The first is the one to show. */
export function diagnoseText(text: string, reading: Reading): Failure[] {
  const lines = logLines(withoutPasteDamage(text));
  const errors = errorsIn(lines, reading);
  const failures = errors.length > 0 ? errors : openingDeprecation(lines, reading);
  return [...failures.slice(0, MOST_SHOWN), ...readFindings(lines)];
}

/** In the order of the tool that printed them. */
export function errorsIn(lines: readonly string[], reading: Reading): Failure[] {
  const traced = tracedErrors(lines, reading);
  if (traced.length > 0) return traced;
  // A learned prefix is a guess, so it is tried only on text that made no sense as it stood.
  const bare = withoutOtherPrefix(lines);
  const uncovered = bare === lines ? [] : tracedErrors(bare, reading);
  return uncovered.length > 0 ? uncovered : lastLoneError(bare, reading);
}

function tracedErrors(lines: readonly string[], reading: Reading): Failure[] {
  // Telling whose fault it is may read the whole project, and hundreds of tests may fail alike.
  const advice = new Map<string, string | undefined>();
  return reading.languages.flatMap((language) =>
    language
      .readErrors(lines)
      .slice(0, MOST_READ)
      .map((error) => {
        const failure = failureIn(language, error, reading);
        if (error.suggestion) return failure;
        const key = `${failure.fingerprint} ${failure.frames.at(-1)?.file}`;
        if (!advice.has(key)) advice.set(key, packageAdvice(failure, reading));
        return { ...failure, suggestion: advice.get(key) ?? failure.suggestion };
      }),
  );
}

function packageAdvice(failure: Failure, reading: Reading): string | undefined {
  const fault = packageFaultIn(failure, reading);
  return fault && `${fault.reason} ${fault.remedy}`;
}

/** A warning is what is asked about only when the text starts with it. Further down a log, it is noise. */
function openingDeprecation(lines: readonly string[], reading: Reading): Failure[] {
  const start = Math.max(0, lines.findIndex(Boolean));
  const [first] = deprecationsIn(lines.slice(start, start + 60), reading);
  return first?.output.startsWith(lines[start] ?? "") ? [first] : [];
}

function lastLoneError(lines: readonly string[], reading: Reading): Failure[] {
  for (let index = lines.length - 1; index >= 0; index--) {
    const readings = readingsOf(lines, index, reading.languages);
    // Several languages have a TypeError, and only its words tell whose it is.
    const best = readings.find(({ language, error }) => language.classify(error).isKnownWording) ?? readings[0];
    if (best) return [failureIn(best.language, best.error, reading)];
  }
  return [];
}

function readingsOf(lines: readonly string[], index: number, languages: readonly Language[]) {
  return languages.flatMap((language) => {
    const lone = language.readLoneError(lines[index] ?? "");
    if (!lone) return [];
    const output = lines.slice(Math.max(0, index - LINES_ABOVE_A_LONE_ERROR), index + LINES_ABOVE_A_LONE_ERROR);
    const error: PrintedError = { ...lone, frames: [], test: null, output: output.join("\n").trim() };
    return [{ language, error }];
  });
}
