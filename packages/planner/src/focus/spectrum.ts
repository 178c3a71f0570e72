import { type Coverage, type Failure, fenced, type Raised, type Trace, type Workspace } from "@reflexion/core";
import { movedLines } from "./moved-lines.ts";

/** By path and line, from 0 to 1. */
export type Suspicion = Map<string, Map<number, number>>;

/** For a line that only the later failures ran, since the first is the one to mend. */
const ELSEWHERE = 0.6;
const MOST_SWALLOWED = 3;

/** Ochiai's measure: a line is suspect if the failing tests ran it and few passing ones did. */
export function suspicionOf(trace: Trace, failures: readonly Failure[], workspace: Workspace): Suspicion {
  const failing = failingIn(trace, failures);
  const leading = failingIn(trace, failures.slice(0, 1));
  const passing = trace.tests.filter(({ failed }) => !failed);
  const suspicion: Suspicion = new Map();
  for (const path of new Set(failing.flatMap(({ lines }) => Object.keys(lines)))) {
    const [then, now] = [trace.workspace.read(path), workspace.read(path)];
    if (then === undefined || now === undefined) continue;
    const moved = movedLines(then, now);
    const [passes, leads] = [timesRun(passing, path), timesRun(leading, path)];
    const scores = [...timesRun(failing, path)].map(([line, fails]): [number, number] => {
      const ochiai = fails / Math.sqrt(failing.length * (fails + (passes.get(line) ?? 0)));
      return [moved(line), leads.has(line) ? ochiai : ochiai * ELSEWHERE];
    });
    suspicion.set(path, new Map(scores));
  }
  return suspicion;
}

/** Errors that the first failing test met and did not fail with, latest first. Those that passing tests meet are routine. */
export function swallowedIn(
  trace: Trace | undefined,
  failures: readonly Failure[],
  { workspace, isProtected }: { workspace: Workspace; isProtected(path: string): boolean },
): Raised[] {
  const [failure] = failures;
  if (!trace || !failure || !trace.failures.some(({ fingerprint }) => fingerprint === failure.fingerprint)) return [];
  const keyOf = ({ type, places }: Raised) => `${type} ${places[0]?.file} ${places[0]?.line}`;
  const routine = new Set(trace.tests.flatMap(({ failed, errors }) => (failed ? [] : errors.map(keyOf))));
  const isReported = ({ type, message }: Raised) => failure.output.includes(message.split("\n", 1)[0] || type);
  const isOfNote = (error: Raised) =>
    !routine.has(keyOf(error)) && !isReported(error) && !isProtected(error.places.at(-1)?.file ?? "");
  const errors = failingIn(trace, [failure]).flatMap((test) => test.errors.filter(isOfNote));
  const distinct = [...new Map(errors.map((error) => [keyOf(error), error])).values()];
  const placesNow = ({ places }: Raised) =>
    places.flatMap(({ file, line }) => {
      const [then, now] = [trace.workspace.read(file), workspace.read(file)];
      return then === undefined || now === undefined ? [] : [{ file, line: movedLines(then, now)(line) }];
    });
  const latest = distinct.slice(-MOST_SWALLOWED).reverse();
  return latest.map((error) => ({ ...error, places: placesNow(error) })).filter(({ places }) => places.length > 0);
}

export function describeSwallowed(errors: readonly Raised[]): string {
  const lines = errors.map(({ type, message, places }) => {
    const path = [...new Set(places.map(({ file, line }) => `${file}:${line}`))].join(", caught at ");
    return `${type}${message && `: ${message.slice(0, 200)}`} (${path})`;
  });
  return lines.length > 0
    ? `Errors that were raised and caught while the failing test ran:\n${fenced(lines.join("\n"))}`
    : "";
}

/** A test that has been mended since it was traced says no more. */
function failingIn({ tests }: Trace, failures: readonly Failure[]): Coverage[] {
  const open = new Set(failures.map(({ test }) => test));
  return tests.filter(({ test, failed }) => failed && (test === null || open.has(test)));
}

function timesRun(tests: readonly Coverage[], path: string): Map<number, number> {
  const times = new Map<number, number>();
  for (const { lines } of tests) {
    for (const line of new Set(lines[path])) times.set(line, (times.get(line) ?? 0) + 1);
  }
  return times;
}
