import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdtempSync, readlinkSync, realpathSync, rmdirSync, unlinkSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { attempt, namesIn } from "@reflexion/files";
import { exists } from "../process/liveness.ts";
import { entriesOf, onDisk } from "./names.ts";

/** A new private folder. Its name holds this process's id, so that one left by a killed run can be told apart. */
export function makeScratch(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), `${prefix()}${process.pid}-`)));
}

/** Where a disk is slow to free space, a large tree takes far longer to remove than it took to make. */
const MOST_AWAITED = { files: 500, ms: 25 };

/**
 * What is left of a large folder goes in the background. It never throws: a folder that stays behind must not fail a
 * run, and a later sweep tries again.
 */
export function removeScratch(directory: string): void {
  const startedAt = performance.now();
  let removed = 0;
  const goesOn = () => ++removed < MOST_AWAITED.files || performance.now() - startedAt < MOST_AWAITED.ms;
  const isDone = attempt(() => removeFolder(dirname(directory), basename(directory), goesOn), true);
  if (!isDone) attempt(() => removeInBackground(directory), undefined);
}

/** The folder is renamed for the process that removes it, so that no sweep joins in. */
function removeInBackground(directory: string): void {
  const script =
    'own="$2$$-remove"; mv "$1" "$own" || exit; rm -rf "$own" || { chmod -R u+rwx "$own"; rm -rf "$own"; }';
  const args = ["-c", script, "sh", directory, join(dirname(directory), prefix())];
  spawn("/bin/sh", args, {
    cwd: "/",
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    detached: true,
    stdio: "ignore",
  })
    .on("error", () => {})
    .unref();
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

/** Removes a file, a link or a whole folder. */
export function removeEntry(root: string, path: string): void {
  if (lstatSync(onDisk(root, path)).isDirectory()) removeFolder(root, path);
  else unlinkSync(onDisk(root, path));
}

/**
 * Unlike `rmSync`, it copes with folders that executed code has left read-only, as Go does with its modules.
 * False if it was told not to go on.
 */
function removeFolder(root: string, folder: string, goesOn = () => true): boolean {
  chmodSync(onDisk(root, folder), 0o700);
  for (const { name, kind } of entriesOf(root, folder)) {
    const path = `${folder}/${name}`;
    if (!goesOn()) return false;
    if (!kind.isDirectory()) unlinkSync(onDisk(root, path));
    else if (!removeFolder(root, path, goesOn)) return false;
  }
  rmdirSync(onDisk(root, folder));
  return true;
}
