import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdtempSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join, posix } from "node:path";
import { attempt, namesIn } from "../paths.ts";
import { exists } from "../process/liveness.ts";
import { entriesOf, onDisk } from "./names.ts";

/** A new private folder. Its name holds this process's id, so that one left by a killed run can be told apart. */
export function makeScratch(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), `${prefix()}${process.pid}-`)));
}

/** It never throws: a folder that stays behind must not fail a run, and a later sweep tries again. */
export function removeScratch(directory: string): void {
  const remove = () => rmSync(directory, { recursive: true, force: true, maxRetries: 2 });
  try {
    remove();
  } catch {
    attempt(() => unlock(directory, ""), undefined);
    attempt(remove, undefined);
  }
}

export async function withScratch<Result>(work: (directory: string) => Promise<Result>): Promise<Result> {
  const directory = makeScratch();
  try {
    return await work(directory);
  } finally {
    removeScratch(directory);
  }
}

/** Removes this user's copies whose process has gone, and returns them. */
export function sweepScratch(): string[] {
  const ownerOf = new RegExp(`^${prefix()}(\\d+)-\\w{6}$`);
  const abandoned = namesIn(tmpdir())
    .filter((name) => ownerOf.test(name) && !exists(Number(ownerOf.exec(name)?.[1])))
    .map((name) => join(tmpdir(), name))
    .filter(isOwnFolder);
  abandoned.forEach(removeScratch);
  return abandoned;
}

/** Containers and machines can share a temporary folder, and a process id means something in only one of them. */
function prefix(): string {
  const place = hostname() + attempt(() => readlinkSync("/proc/self/ns/pid"), "");
  return `reflexion-${createHash("sha256").update(place).digest("hex").slice(0, 4)}-`;
}

function isOwnFolder(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() === true && stats.uid === (process.getuid?.() ?? stats.uid);
}

/** Executed code may have left folders read-only, as Go does with its modules. */
function unlock(root: string, folder: string): void {
  chmodSync(onDisk(root, folder), 0o700);
  for (const { name, kind } of entriesOf(root, folder)) {
    if (kind.isDirectory()) unlock(root, posix.join(folder, name));
  }
}
