import { type Edit, type Failure, missingIn, type Source, type Step, type Workspace } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { codebaseOf } from "@reflexion/syntax";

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
    for (const precedent of precedents.toReversed()) {
      const { failure: _failure, files: _files, ...made } = precedent.step;
      const origin = { ...made, isRepeat: true };
      for (const edit of await verbatim(precedent, failure, workspace)) yield { ...edit, origin };
      yield* byRule(precedent, failure, workspace, origin);
    }
  };
}

/** A symptom's fingerprint holds its place, so its like is known by its words. A wrong result has no like. */
function isLike(one: Failure, other: Failure): boolean {
  if (one.fingerprint === other.fingerprint) return one.category !== "logic";
  return one.category !== "logic" && one.type === other.type && one.signature === other.signature;
}

async function verbatim({ step, before, after }: Precedence, failure: Failure, workspace: Workspace) {
  const { sameImport, sameLines } = await import("@reflexion/rewrite");
  const { file, line } = failure;
  const [was, is] = [before, after].map((each) => codebaseOf(each).source(step.failure.file ?? ""));
  const target = codebaseOf(workspace).source(file ?? "");
  if (!file || !line || !was || !is || !target || !step.failure.line) return [];

  const mended = { before: was, after: is, line: step.failure.line };
  const missing = missingIn(step.failure, languages);
  const everywhere = missing && sameImport(mended, missing);
  const here = [{ text: everywhere?.(workspace, [file])[file], everywhere }, { text: sameLines(mended, target, line) }];
  return here.flatMap(({ text, everywhere }): Omit<Edit, "origin">[] =>
    text ? [{ changes: { [file]: text }, place: { file, line }, confidence: "sure", everywhere }] : [],
  );
}

/** As a lesson would make it, for a line that only resembles the mended one. */
async function* byRule(
  { step, before, after }: Precedence,
  failure: Failure,
  workspace: Workspace,
  origin: Edit["origin"],
) {
  const { learn, replays } = await import("@reflexion/rewrite");
  const rewrite = learn(step.failure, before, after);
  const near = step.failure.fingerprint !== failure.fingerprint;
  const lessons = rewrite ? [{ id: "", rewrite, failure: step.failure, near }] : [];
  for (const { everywhere, ...edit } of replays(lessons, failure, workspace)) {
    // A name that is still there may be right at its other sites.
    yield { ...edit, origin, everywhere: origin.gone.length > 0 ? everywhere : undefined };
  }
}
