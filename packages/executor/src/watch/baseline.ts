import { lstatSync, type Stats } from "node:fs";
import type { Changes, Host } from "@reflexion/core";
import { dividingMoment } from "../project/file-clock.ts";
import { git } from "../project/git.ts";
import { mayBeOwn } from "../project/list-files.ts";
import { onDisk } from "../project/names.ts";
import { plainFile, type Survey } from "./survey.ts";

/** Enough to tell later how a project's files were at one moment. What git can give back is not kept. */
export interface Baseline {
  head: Survey["head"];
  /** Milliseconds since the epoch. */
  takenAt: number;
  /** Null for a file that was absent. */
  texts: Record<string, string | null>;
  /** Files that were there, but are binary or did not fit. */
  unread: string[];
}

export interface Difference {
  /** The baseline, with the old text of each changed file added. */
  baseline: Baseline;
  changes: Changes;
  /** Files that have changed, and whose old or new text is not known. */
  unknown: string[];
}

const MOST_KEPT = { files: 1000, characters: 8 * 2 ** 20 };
/** More changed files than this are a merge or a reformatting, not a fix. */
const MOST_CHANGED = 200;

/** `rank` says which files to keep first when not all fit: the lowest. */
export function baselineOf({ head, loose, workspace }: Survey, rank: (path: string) => number): Baseline {
  const ranked = loose.map((path) => ({ path, rank: rank(path) })).sort((a, b) => a.rank - b.rank);
  const texts = new Map<string, string | null>();
  const unread: string[] = [];
  let room = MOST_KEPT.characters;
  for (const [index, { path }] of ranked.entries()) {
    const fits = index < MOST_KEPT.files && room > 0;
    const text = fits ? workspace.read(path) : undefined;
    if (text === undefined && workspace.has(path)) unread.push(path);
    else texts.set(path, text ?? null);
    room -= text?.length ?? 0;
  }
  const takenAt = unread.length > 0 ? dividingMoment() : Date.now();
  return { head, takenAt, texts: Object.fromEntries(texts), unread };
}

/**
 * What has been edited since the baseline, or in words why that cannot be told. A file written after `startedAt`
 * is left out: it is the command's own output, or an edit that the command may not have seen.
 */
export async function changesSince(
  baseline: Baseline,
  now: Survey,
  { host, startedAt }: { host: Host; startedAt: number },
): Promise<Difference | string> {
  const committed = await committedSince(baseline, now, host);
  if (!committed) return "The branch or its history has changed since the failure.";

  const unread = new Set(baseline.unread);
  const isKept = (path: string) => Object.hasOwn(baseline.texts, path);
  const loose = baseline.head ? now.loose : now.workspace.paths;
  const suspects = [...new Set([...Object.keys(baseline.texts), ...unread, ...loose, ...committed])].filter((path) => {
    if (isKept(path)) return baseline.texts[path] !== (now.workspace.read(path) ?? null);
    return !unread.has(path) || (statsOf(now, path)?.ctimeMs ?? Number.POSITIVE_INFINITY) > baseline.takenAt;
  });
  const edited = suspects.filter((path) => !wasWrittenSince(startedAt, statsOf(now, path)));
  if (edited.length > MOST_CHANGED) return `${edited.length} files have changed, which is too many to be one fix.`;

  const texts = new Map(Object.entries(baseline.texts));
  const changes = new Map<string, string | null>();
  const unknown: string[] = [];
  for (const path of edited) {
    const before = isKept(path) || unread.has(path) ? texts.get(path) : await committedText(baseline, now, path, host);
    const after = now.workspace.has(path) ? now.workspace.read(path) : null;
    if (before === undefined || after === undefined) {
      unknown.push(path);
    } else if (before !== after) {
      texts.set(path, before);
      changes.set(path, after);
    }
  }
  return { baseline: { ...baseline, texts: Object.fromEntries(texts) }, changes: Object.fromEntries(changes), unknown };
}

/** The files that commits have touched. Undefined after a checkout, a reset or a rebase: those are nobody's fix. */
async function committedSince({ head }: Baseline, now: Survey, host: Host): Promise<string[] | undefined> {
  if (!head || head.commit === now.head?.commit) return [];
  if (head.branch !== now.head?.branch || head.branch === "(detached)") return undefined;
  const range = [head.commit, now.head.commit];
  if ((await git(host, now.root, "merge-base", "--is-ancestor", ...range)) === undefined) return undefined;
  const names = await git(host, now.root, "diff-tree", "-r", "-z", "--name-only", "--no-renames", ...range);
  return names?.split("\0").filter(mayBeOwn);
}

/** Null for a file that the commit lacks, and undefined for one that is not text. */
async function committedText({ head }: Baseline, { root }: Survey, path: string, host: Host) {
  const text = head ? await git(host, root, "cat-file", "blob", `${head.commit}:${path}`) : undefined;
  return text === undefined ? null : plainFile(text);
}

/** A time in the future comes from a skewed clock or an archive, not from this run. */
function wasWrittenSince(startedAt: number, stats: Stats | undefined): boolean {
  return stats !== undefined && stats.mtimeMs > startedAt && Math.floor(stats.mtimeMs) <= Date.now();
}

function statsOf({ root }: Survey, path: string): Stats | undefined {
  try {
    return lstatSync(onDisk(root, path));
  } catch {
    return undefined;
  }
}
