import { type Failure, type Frame, missingIn, quotedIn, type Revision } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { codebaseOf, isSamePath, leavesOn } from "@reflexion/syntax";
import type { Tracker } from "./places.ts";

/** Whether a change brought this failure about, and did not merely uncover it. `gone` are those that it removed. */
export function isCausedBy(failure: Failure, gone: readonly Failure[], revision: Revision, tracker: Tracker): boolean {
  const { file, line } = failure;
  if (isAboutRebinding(failure, revision)) return true;
  const predecessor = gone.find(({ test }) => test === failure.test);
  if (predecessor && !goesFurther(failure, predecessor, tracker)) return true;
  if (!file || !line) return !failure.portable;
  return tracker.isNew({ file, line }) && !isNextFault(failure, gone, revision, tracker);
}

/** Another name that the edited line had all along, as with two removed keywords on one call. */
function isNextFault(failure: Failure, gone: readonly Failure[], { before }: Revision, tracker: Tracker): boolean {
  const { file, line } = failure;
  const name = missingIn(failure, languages)?.name.split(".").at(-1);
  const source = file ? codebaseOf(before).source(file) : undefined;
  if (!name || !source || !file || !line) return false;
  const here = tracker.settle({ file, line }).line;
  const isGoneName = gone.some((other) => missingIn(other, languages)?.name.split(".").at(-1) === name);
  const stoodHere = source.leavesWith(name).some((leaf) => {
    const { statement } = leaf;
    const [first, last] = [statement.line, leaf.line].map((old) => tracker.follow({ file, line: old }).line);
    return (first ?? 0) <= here && here <= (last ?? 0);
  });
  return stoodHere && !isGoneName;
}

/** As after `import importlib as imp`: the failing line uses a name whose import was changed, and the error tells of it. */
function isAboutRebinding({ file, line, message }: Failure, { before, after }: Revision): boolean {
  if (!file || !line || before.read(file) === after.read(file)) return false;
  const [old, now] = [before, after].map((workspace) => codebaseOf(workspace).source(file));
  if (!old || !now) return false;
  const used = new Set(
    leavesOn(now, line, line).flatMap((leaf) => (now.bindingsIn(leaf.statement).length > 0 ? [] : leaf.text)),
  );
  const told = quotedIn(message).flatMap((text) => text.split("."));
  return old.bindings.some(({ local, path }) => {
    const heirs = now.bindings.filter((binding) => binding.local === local);
    const isRebound = !heirs.some((heir) => isSamePath(heir.path, path));
    const names = [local, ...heirs.flatMap((heir) => heir.path.slice(-1))];
    return isRebound && used.has(local) && names.some((name) => told.includes(name));
  });
}

/** Whether a test or a script may have got further than it did. A wrong result has to be left behind for a later line. */
function goesFurther(failure: Failure, predecessor: Failure, tracker: Tracker): boolean {
  const language = languages.find(({ name }) => name === predecessor.language);
  // A compiler reports in an order of its own.
  if (language?.isFromCompiler(predecessor) || predecessor.category === "deprecation") return true;
  const [now = [], then = []] = [failure, predecessor].map(({ frames }) => frames.filter(({ own }) => own));
  for (const [depth, frame] of now.entries()) {
    const earlier = then[depth];
    if (!earlier || !isSameFunction(frame, earlier)) break;
    const advance = tracker.settle(frame).line - tracker.follow(earlier).line;
    if (advance !== 0) return advance > 0 || predecessor.category === "import";
  }
  return predecessor.category !== "logic";
}

function isSameFunction(one: Frame, other: Frame): boolean {
  return one.file === other.file && one.function === other.function;
}
