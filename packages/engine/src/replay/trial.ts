import { type Changes, type Failure, failuresOf, type Place, type Replay, type Verdict } from "@reflexion/core";

/** One replay, made to cure one failure. */
export interface Step {
  replay: Replay;
  failure: Failure;
  /** The file's text before it. */
  undo: string;
}

/** Files that were executed, and the steps that led to them. */
export interface Trial {
  changes: Changes;
  verdict: Verdict;
  steps: Step[];
  /** The steps after which the failure was just as before. A later step may show that they were needed. */
  idle: Step[];
}

/**
 * What some steps did: the failure `left` its place, `changed` into another one there, stayed the `same`,
 * or something that worked now does not.
 */
export type Effect = "left" | "changed" | "same" | "worse";

export function effectOf(steps: readonly Step[], before: Verdict, after: Verdict): Effect {
  if (after.kind === "passed") return "left";
  if (after.kind === "blocked" || passedIn(after) < passedIn(before)) return "worse";
  const followed = (failure: Failure) => follow(placeOf(failure), steps);
  const earlier = failuresOf(before).map((failure) => sighting(failure, followed(failure)));
  // The same failure anywhere in the code that was put in its place has not moved.
  const later = after.failures.map((failure) => {
    const place = placeOf(failure);
    const isOver = (step: Step) =>
      place && step.failure.fingerprint === failure.fingerprint && step.replay.touches(place);
    const last = steps.slice(-1).find(isOver);
    return sighting(failure, last && followed(last.failure)?.line === place?.line ? followed(last.failure) : place);
  });
  const count = (sightings: string[], wanted: string) => sightings.filter((each) => each === wanted).length;
  const stays = ({ failure }: Step) => {
    const wanted = sighting(failure, followed(failure));
    return count(later, wanted) >= count(earlier, wanted);
  };

  const fresh = after.failures.filter((_, index) => !earlier.includes(later[index] ?? ""));
  if (steps.some(stays)) return fresh.length > 0 ? "worse" : "same";
  const watched = steps.flatMap(({ failure, replay }, index) => [
    followed(failure),
    ...replay.touchedLines.map((line) => follow({ file: replay.file, line }, steps.slice(index + 1))),
  ]);
  const isWatched = ({ file, line }: Failure) => watched.some((place) => place?.file === file && place.line === line);
  return fresh.some(isWatched) ? "changed" : "left";
}

/** Whether the check itself shows a gain, and not only another error. */
export function isMeasurablyBetter(before: Verdict, after: Verdict): boolean {
  return after.kind === "passed" || passedIn(after) > passedIn(before);
}

/** Tells failures apart without their lines, which move. */
export function failureKey({ fingerprint, file, test, message }: Failure): string {
  return [fingerprint, file, test, message.split("\n", 1)[0]].join("\n");
}

/** The failures of a verdict, one for each place. */
export function distinctFailures(verdict: Verdict): Failure[] {
  const failures = failuresOf(verdict);
  const sightings = failures.map((failure) => sighting(failure, placeOf(failure)));
  return failures.filter((_, index) => sightings.indexOf(sightings[index] ?? "") === index);
}

/** The failure as it would be reported once these steps are made. */
export function moved(failure: Failure, steps: readonly Step[]): Failure {
  const frames = failure.frames.map((frame) => ({ ...frame, ...follow(frame, steps) }));
  return { ...failure, frames, line: follow(placeOf(failure), steps)?.line ?? null };
}

export function follow(place: Place | undefined, steps: readonly Step[]): Place | undefined {
  return place && steps.reduce((at, { replay }) => replay.follow(at), place);
}

function placeOf({ file, line, frames }: Failure): Place | undefined {
  return file && line ? { file, line, column: frames.findLast(({ own }) => own)?.column } : undefined;
}

function sighting({ fingerprint, message }: Failure, place: Place | undefined): string {
  const where = place ? [place.file, place.line, place.column] : message.split("\n", 1);
  return [fingerprint, ...where].join("\n");
}

function passedIn(verdict: Verdict): number {
  return verdict.kind === "blocked" ? 0 : (verdict.counts?.passed ?? 0);
}
