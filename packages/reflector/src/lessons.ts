import type { Changes, Evidence, Failure, LessonDraft, Rewrite, Workspace } from "@reflexion/core";
import { type Chain, type Link, linksOf, type Step } from "./chain.ts";
import { dependencyHunks, isLockFile, type Versions, versionChanges } from "./dependencies.ts";
import { changesBy, hunksBetween } from "./hunks.ts";
import { adviceOn, causeOf } from "./words.ts";

export interface ConfirmedFix extends Chain {
  evidence: Evidence;
  command: string | null;
}

/** What the other roles know, and learning needs. */
export interface Learning {
  /** Why this change is no cure, such as that it weakens the tests; undefined if it may be one. */
  objection(failure: Failure, before: Workspace, after: Workspace): string | undefined;
  rewriteOf(failure: Failure, before: Workspace, after: Workspace): Promise<Rewrite | undefined>;
  diffOf(workspace: Workspace, changes: Changes): string;
  /** The versions that are installed now. `earlier` are those that the failure was seen with. */
  librariesOf(failure: Failure, earlier: Versions): Versions;
}

export interface Taught {
  lessons: LessonDraft[];
  /** Why some failures taught nothing. */
  reasons: string[];
}

const MOST_LESSONS = 20;
/** A longer diff is a piece of work, not a fix that anyone could repeat. */
const LONGEST_DIFF = 40_000;

/** What a confirmed fix teaches: a lesson for each failure on the way that some of the change is tied to. */
export async function lessonsFrom(fix: ConfirmedFix, learning: Learning): Promise<Taught> {
  const lessons: LessonDraft[] = [];
  const reasons = new Set<string>();
  for (const link of linksOf(fix)) {
    const lesson = await lessonOf(link, fix, learning);
    if (typeof lesson === "string") reasons.add(lesson);
    // Ten tests that fail for one reason are one lesson.
    else if (lesson.failure.portable || !lessons.some(({ diff }) => diff === lesson.diff)) lessons.push(lesson);
    if (lessons.length === MOST_LESSONS) break;
  }
  return { lessons, reasons: [...reasons] };
}

/** The lesson, or why there is none. */
async function lessonOf(link: Link, fix: ConfirmedFix, learning: Learning): Promise<LessonDraft | string> {
  const { failure, seen, author, cured } = link;
  const before = seen.workspace;
  const objection = learning.objection(failure, before, fix.passing);
  if (objection) return objection;

  const libraries = seen.libraries[failure.fingerprint] ?? {};
  const dependencies = dependencyChange(
    seen,
    versionChanges(libraries, learning.librariesOf(failure, libraries)),
    link,
    fix,
  );
  const hunks = [
    ...link.hunks.filter(({ path }) => !dependencies?.paths.includes(path)),
    ...(dependencies?.hunks ?? []),
  ];
  if (link.hunks.length === 0 && !dependencies) return "No change to the files is tied to the failure.";
  const diff = learning.diffOf(before, changesBy(hunks, before, cured));
  if (diff.length > LONGEST_DIFF) return "The change is too large to be one fix.";

  // A rewrite is replayed unattended, so it needs a pass that the edit alone earned, on a check that can be trusted.
  const isProven = !dependencies && fix.evidence !== "generated-tests";
  const rewrite = isProven ? await learning.rewriteOf(failure, before, cured) : undefined;
  const ownAdvice = [dependencies?.advice, adviceOn(hunks, rewrite)].filter(Boolean).join(" ");
  return {
    failure,
    cause: author.cause || causeOf(failure, before, libraries),
    advice: author.advice || ownAdvice,
    diff,
    rewrite,
    libraries,
    evidence: fix.evidence,
    command: fix.command,
  };
}

/** Undefined if the project depended on the same things before and after. */
function dependencyChange(seen: Step, installed: readonly string[], { cured }: Link, fix: ConfirmedFix) {
  const changed = fix.paths.filter((path) => seen.workspace.read(path) !== cured.read(path));
  const locks = changed.filter(isLockFile);
  const hunks = dependencyHunks(
    hunksBetween(
      seen.workspace,
      cured,
      changed.filter((path) => !isLockFile(path)),
    ),
  );
  const paths = [...new Set([...hunks.map(({ path }) => path), ...locks])];
  if (installed.length > 0) return { hunks, paths, advice: `Install ${installed.join(" and ")}.` };
  return paths.length > 0 ? { hunks, paths, advice: `Update the dependencies (${paths.join(", ")}).` } : undefined;
}
