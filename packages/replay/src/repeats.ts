import type { Edit, Failure, Source, Step, Workspace } from "@reflexion/core";
import { structuredPatch } from "diff";

/** A step of a model's that gained something, and the files on each side of it. */
export interface Precedence {
  step: Step & { failure: Failure };
  before: Workspace;
  after: Workspace;
}

/** This run's own earlier fixes, made again where the same failure shows. They may use the project's own names. */
export function repeatsOf(earlier: () => readonly Precedence[]): Source {
  return async function* (failure, { workspace }) {
    const precedents = earlier().filter(({ step }) => isLike(step.failure, failure));
    if (precedents.length === 0) return;
    const { learn, replays } = await import("@reflexion/rewrite");
    for (const precedent of precedents.toReversed()) {
      const { step, before, after } = precedent;
      const { failure: _failure, files: _files, ...made } = step;
      const origin = { ...made, isRepeat: true };
      yield* sameLines(precedent, failure, workspace).map((edit) => ({ ...edit, origin }));

      const rewrite = learn(step.failure, before, after);
      const near = step.failure.fingerprint !== failure.fingerprint;
      const lessons = rewrite ? [{ id: "", rewrite, failure: step.failure, near }] : [];
      for (const edit of replays(lessons, failure, workspace)) yield { ...edit, origin };
    }
  };
}

/** A symptom's fingerprint holds its place, so its like is known by its words. A wrong result has no like. */
function isLike(one: Failure, other: Failure): boolean {
  if (one.fingerprint === other.fingerprint) return one.category !== "logic";
  return one.category !== "logic" && one.type === other.type && one.signature === other.signature;
}

/** Where the blamed line reads as the mended one did, it gets the very same lines. */
function sameLines(
  { step, before, after }: Precedence,
  failure: Failure,
  workspace: Workspace,
): Omit<Edit, "origin">[] {
  const { file, line } = failure;
  const { file: mended, line: mendedLine } = step.failure;
  if (!file || !line || !mended || !mendedLine) return [];
  const { hunks } = structuredPatch("", "", before.read(mended) ?? "", after.read(mended) ?? "", "", "", {
    context: 0,
  });
  const hunk = hunks.find(({ oldStart, oldLines }) => oldStart <= mendedLine && mendedLine < oldStart + oldLines);
  if (!hunk) return [];

  const sideOf = (sign: string) => hunk.lines.filter((text) => text.startsWith(sign)).map((text) => text.slice(1));
  const lines = workspace.read(file)?.split("\n") ?? [];
  const start = line - 1 - (mendedLine - hunk.oldStart);
  if (start < 0 || !sideOf("-").every((text, offset) => lines[start + offset] === text)) return [];
  const text = lines.toSpliced(start, hunk.oldLines, ...sideOf("+")).join("\n");
  return [{ changes: { [file]: text }, place: { file, line }, confidence: "sure" }];
}
