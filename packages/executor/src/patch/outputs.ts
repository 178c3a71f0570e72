import { lstatSync } from "node:fs";
import { join } from "node:path";
import { type Changes, type Check, type Sandbox, succeeded } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import { candidateId } from "../home/candidates.ts";
import { listFiles } from "../project/list-files.ts";
import { isPlainName } from "../project/names.ts";
import { type Original, originalOf, type Patch, whyUnwritable } from "./patch.ts";

/** They are held in memory, and stored with the run so that it can be undone. */
const MOST = { files: 1000, bytes: 128 * 2 ** 20 };

/** The files that one execution made. Those `left` are beyond the limit. */
interface Made {
  files: Map<string, Original>;
  left: string[];
}

/** What is to be written beside a program. `files` include those that are there already, byte for byte. */
export interface Outputs {
  files: string[];
  patch: Patch;
  warnings: string[];
}

/** Keeps the files that a passing check leaves in its tree. The check has to run in this `sandbox`. */
export function outputKeeper(inner: Sandbox, isGiven: (path: string) => boolean) {
  const kept = new Map<string, Made>();
  let changes: Changes = {};
  let latest: Made | undefined;

  const sandbox: Sandbox = {
    isolation: inner.isolation,
    grants: inner.grants,
    async run(request) {
      const execution = await inner.run(request);
      const isOld = (path: string) => isGiven(path) || Object.hasOwn(changes, path);
      if (succeeded(execution)) latest = madeIn(request.tree.directory, isOld);
      return execution;
    },
  };
  const watched =
    (check: Check): Check =>
    async (candidate, terms) => {
      [changes, latest] = [candidate, undefined];
      const verdict = await check(candidate, terms);
      // The first pass is the one whose output is shown.
      const id = candidateId(candidate);
      if (verdict.kind === "passed" && !terms.probe && latest && !kept.has(id)) kept.set(id, latest);
      return verdict;
    };
  const outputsOf = (candidate: Changes, folder: string, force: boolean) =>
    placed(kept.get(candidateId(candidate)) ?? { files: new Map(), left: [] }, folder, force);
  return { sandbox, watched, outputsOf };
}

/** Without caches, build folders, hidden files and links. */
function madeIn(directory: string, isOld: (path: string) => boolean): Made {
  const everything = { files: Number.POSITIVE_INFINITY, bytes: Number.POSITIVE_INFINITY };
  const { own, shared } = listFiles(directory, () => false, { most: everything });
  const made: Made = { files: new Map(), left: [] };
  let bytes = 0;
  for (const path of [...own, ...shared].filter(
    (path) => isPlainName(path) && !/(?:^|\/)\./.test(path) && !isOld(path),
  )) {
    const stats = lstatSync(join(directory, path));
    if (!stats.isFile()) continue;
    const fits = bytes + stats.size <= MOST.bytes && made.files.size < MOST.files;
    const file = fits ? attempt(() => originalOf(directory, path), undefined) : undefined;
    if (file) made.files.set(path, file);
    else made.left.push(path);
    bytes += file?.bytes.length ?? 0;
  }
  return made;
}

function placed({ files, left }: Made, folder: string, force: boolean): Outputs {
  const changes = [...files].map(([path, { bytes, mode }]) => {
    const isBlocked = whyUnwritable(folder, path) !== undefined;
    const before = isBlocked ? undefined : originalOf(folder, path);
    const isSame = before?.bytes.equals(bytes) ?? false;
    const isKept = !isBlocked && (isSame || !before || force);
    const change = { path, before: before?.bytes ?? null, after: bytes, mode: before?.mode ?? mode & 0o755 };
    return { change, isSame, isKept };
  });
  const pathsOf = (some: typeof changes) => some.map(({ change }) => change.path);
  const inTheWay = pathsOf(changes.filter(({ isKept }) => !isKept));
  const limit = `${MOST.files} files or ${MOST.bytes / 2 ** 20} MiB`;
  return {
    files: pathsOf(changes.filter(({ isKept }) => isKept)),
    patch: changes.filter(({ isKept, isSame }) => isKept && !isSame).map(({ change }) => change),
    warnings: [
      ...warning(inTheWay, "the name is taken. Add --force to replace a file, or use another --out."),
      ...warning(left, `that would be over ${limit}. Run the program yourself to get the rest.`),
    ],
  };
}

function warning(paths: readonly string[], reason: string): string[] {
  const names = `${paths.slice(0, 3).join(", ")}${paths.length > 3 ? ` and ${paths.length - 3} more` : ""}`;
  return paths.length === 0 ? [] : [`The program's ${names} could not be kept: ${reason}`];
}
