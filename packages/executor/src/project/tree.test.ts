import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, linkSync, lstatSync, readdirSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { folder, read, repository, write } from "../../../../test/support/folders.ts";
import { snapshotOf } from "../../../../test/support/sandboxes.ts";
import { LONGEST_TICK_MS } from "./file-clock.ts";
import { withTree } from "./tree.ts";

const { signal } = new AbortController();
const FILES = { "a.txt": "aaa", "src/b.txt": "bbb", "lib/b.txt": "ccc", "large.bin": "x".repeat(300_000) };
const MANY = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`many/${n % 10}/${n}.txt`, "x"]));

function shell(snapshot, line, changes = {}) {
  const run = async ({ directory }) => execFileSync("sh", ["-c", line], { cwd: directory, encoding: "utf8" });
  return withTree(snapshot, changes, signal, run);
}

/** Every name, kind, mode, file time and content under a folder. */
function described(root) {
  return readdirSync(root, { recursive: true })
    .sort()
    .map((path) => {
      const stats = lstatSync(join(root, path));
      return [path, stats.mode, stats.isFile() && [Math.round(stats.mtimeMs), read(root, path)]];
    });
}

const MISCHIEF = [
  ["rewrites a file and sets its time back", "cp -p a.txt t; printf zzz > a.txt; touch -r t a.txt; rm t"],
  ["writes a large file in place", "printf y | dd of=large.bin conv=notrunc 2> /dev/null"],
  ["adds and removes", "mkdir -p new/deep src/__pycache__; touch new/deep/x src/y ../beside; rm -r lib a.txt"],
  ["changes modes", "chmod 755 a.txt; chmod 0 src; chmod 555 ."],
  ["swaps two folders", "mv src t; mv lib src; mv t lib"],
  ["swaps kinds", "rm -r a.txt src; mkdir -p a.txt/x; touch src"],
  ["removes everything", 'rm -r "$PWD"'],
];

test.for(MISCHIEF)("after code that %s, the tree is as good as fresh", async ([, line]) => {
  const snapshot = await snapshotOf(folder(FILES));
  const look = () => withTree(snapshot, {}, signal, async ({ mirror }) => [mirror, described(mirror)]);
  const fresh = await look();
  await shell(snapshot, line, { "src/b.txt": "new", "made/c.txt": "" });
  expect(await look()).toEqual(fresh);
});

test("so is a tree of many files, in which only the folders that were written in are looked at", async () => {
  const snapshot = await snapshotOf(folder({ ...FILES, ...MANY }));
  const look = () => withTree(snapshot, {}, signal, async ({ mirror }) => JSON.stringify(described(mirror)));
  const fresh = await look();
  for (const line of ["printf y >> many/3/3.txt; chmod 600 many/4/4.txt", ...MISCHIEF.map(([, line]) => line)]) {
    await shell(snapshot, line);
    expect((await look()) === fresh, line).toBe(true);
  }
});

test("a link that code left in a folder's place is not followed", async () => {
  const outside = folder({ "b.txt": "mine", other: "mine" });
  const snapshot = await snapshotOf(folder(FILES));
  await shell(snapshot, `rm -r src; ln -s ${outside} src`);
  expect(await shell(snapshot, "cat src/*")).toBe("bbb");
  expect([read(outside, "b.txt"), read(outside, "other")]).toEqual(["mine", "mine"]);
});

test("only what changed is written again, and disposing leaves nothing", async () => {
  const snapshot = await snapshotOf(folder(FILES));
  const look = (changes) =>
    withTree(snapshot, changes, signal, async ({ directory }) => [directory, lstatSync(`${directory}/a.txt`).ctimeMs]);
  const first = await look({ "src/b.txt": "one" });
  expect(await look({ "src/b.txt": "two" })).toEqual(first);
  snapshot.dispose();
  expect(existsSync(first[0])).toBe(false);
});

test("files that fill several blocks of the pack come back whole, in any order", async () => {
  const files = Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`${n}.txt`, String(n).repeat(50_000)]));
  const snapshot = await snapshotOf(folder(files));
  const paths = ["7.txt", "0.txt", "8.txt", "3.txt", "1.txt"];
  const originals = paths.map(snapshot.original);
  expect(originals.map(({ bytes }) => String(bytes))).toEqual(paths.map((path) => files[path]));
  expect(await shell(snapshot, "cat *")).toBe(Object.values(files).join(""));
});

test("executions that overlap have a tree each", async () => {
  const snapshot = await snapshotOf(folder(FILES));
  await shell(snapshot, "true");
  const texts = await withTree(snapshot, { "a.txt": "outer" }, signal, async ({ directory }) => [
    ...(await Promise.all(["one", "two"].map((text) => shell(snapshot, "cat a.txt", { "a.txt": text })))),
    read(directory, "a.txt"),
  ]);
  expect(texts).toEqual(["one", "two", "outer"]);
});

test("starting files outlast both the user's edit and the code's", async () => {
  const root = folder(FILES);
  const snapshot = await snapshotOf(root);
  write(root, { "a.txt": "the user's", "large.bin": "" });
  await shell(snapshot, "echo code > a.txt; rm large.bin");
  expect([snapshot.workspace.read("a.txt"), read(snapshot.directory, "a.txt")]).toEqual(["aaa", "aaa"]);
  expect(await shell(snapshot, "cat a.txt large.bin")).toBe(`aaa${FILES["large.bin"]}`);
});

test("Python never runs an earlier candidate's bytecode", async () => {
  const snapshot = await snapshotOf(folder({ "word.py": "print(0)" }));
  const line = "env -u PYTHONDONTWRITEBYTECODE python3 -c 'import word'";
  const printed = [];
  for (const changes of [{ "word.py": "print(1)" }, { "word.py": "print(2)" }, {}]) {
    printed.push(await shell(snapshot, line, changes));
  }
  expect(printed).toEqual(["1\n", "2\n", "0\n"]);
});

test("a change shows under each of a file's hard links, as it will in the project", async () => {
  const root = folder(FILES);
  linkSync(join(root, "a.txt"), join(root, "twin.txt"));
  expect(await shell(await snapshotOf(root), "cat twin.txt", { "a.txt": "new" })).toBe("new");
});

test("an edit in place is seen in a project of many files", async () => {
  const root = folder({ ...FILES, ...MANY });
  await sleep(2 * LONGEST_TICK_MS);
  const snapshot = await snapshotOf(root);
  expect(await snapshot.changedAtOrigin()).toEqual([]);
  write(root, { "a.txt": "zzz", "many/3/3.txt": "y" });
  expect(await snapshot.changedAtOrigin()).toEqual(["a.txt", "many/3/3.txt"]);
});

describe.for([
  ["with git", repository],
  ["without git", folder],
])("%s", ([, make]) => {
  test.for(["c.txt", "src/c.txt", "src/new/c.txt"])(
    "a new %s is seen in a project that had been at rest",
    async (path) => {
      const root = make(FILES);
      await sleep(2 * LONGEST_TICK_MS);
      const snapshot = await snapshotOf(root);
      expect(await snapshot.changedAtOrigin()).toEqual([]);
      write(root, { [path]: "" });
      expect(await snapshot.changedAtOrigin()).toEqual([path]);
    },
  );

  test("changes at the origin are told from touches and ignored files", async () => {
    const root = make({ ...FILES, ".gitignore": "*.log\n", "run.sh": "", "same.txt": "same" });
    symlinkSync("a.txt", join(root, "link"));
    utimesSync(join(root, "a.txt"), 1000, 1000);
    const snapshot = await snapshotOf(root);
    write(root, { "same.txt": "same", "large.bin": FILES["large.bin"], "server.log": "", "__pycache__/a.pyc": "" });
    expect(await snapshot.changedAtOrigin()).toEqual([]);

    write(root, { "a.txt": "zzz", "new/c.txt": "" });
    utimesSync(join(root, "a.txt"), 1000, 1000);
    chmodSync(join(root, "run.sh"), 0o755);
    for (const path of ["lib", "link"]) rmSync(join(root, path), { recursive: true });
    symlinkSync("same.txt", join(root, "link"));
    expect(await snapshot.changedAtOrigin()).toEqual(["a.txt", "lib/b.txt", "link", "new/c.txt", "run.sh"]);
  });
});
