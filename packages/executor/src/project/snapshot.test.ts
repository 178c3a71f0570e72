import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, read, repository, write } from "../../../../test/support/folders.ts";
import { snapshotOf } from "../../../../test/support/sandboxes.ts";
import { hostWith } from "../process/host.ts";
import { changesIn, withCopyOf } from "./editable-copy.ts";
import { listFiles } from "./list-files.ts";
import { decodeText, encodeLike } from "./text.ts";
import { withTree } from "./tree.ts";

const inTree = (snapshot, look) =>
  withTree(snapshot, {}, new AbortController().signal, async (tree) => look(tree.directory));

function sparse(root, path, mib) {
  write(root, { [path]: "" });
  truncateSync(join(root, path), mib * 2 ** 20);
}

describe.for([
  ["with git", repository],
  ["without git", folder],
])("%s", ([, make]) => {
  test("small ignored files are copied, large things are shared, and secrets are left out", async () => {
    const root = make({ ".gitignore": "*.db\nlogs/\ndata/*\n!.gitkeep\n", "app.py": "", "data/.gitkeep": "" });
    write(root, { "small.db": "", "web/node_modules/a/b.js": "", "env/pyvenv.cfg": "", ".env.example": "" });
    write(root, { ".env": "", ".envrc": "", "web/.env.local": "" });
    mkdirSync(join(root, "logs"));
    sparse(root, "data/rows.csv", 30);
    sparse(root, "weights.bin", 5000);
    const { workspace, files, folders, shared } = await snapshotOf(root);
    expect(workspace.paths).toEqual([".env.example", ".gitignore", "app.py"]);
    expect(files).toEqual([...workspace.paths, "small.db"]);
    expect(folders).toContain("logs");
    expect(shared).toEqual(["data", "env", "web/node_modules", "weights.bin"]);
  });

  test("odd names are copied, and those that are not UTF-8 are kept from the roles", async (context) => {
    if (process.platform === "darwin") context.skip("macOS allows only UTF-8 names");
    const names = ["-rf", "a b\n'c'.txt", "ü/😀.py"];
    const root = make(Object.fromEntries(names.map((name) => [name, name])));
    const latin = (parent, rest = "") =>
      Buffer.concat([Buffer.from(`${parent}/`), Buffer.from(`café${rest}`, "latin1")]);
    mkdirSync(latin(root));
    writeFileSync(latin(root, "/menu"), "soup");
    const snapshot = await snapshotOf(root);
    expect(snapshot.workspace.paths.map(snapshot.workspace.read)).toEqual(names);
    expect(await inTree(snapshot, (copy) => readFileSync(latin(copy, "/menu"), "utf8"))).toBe("soup");
  });
});

test("a link is never followed out, and one into the project stays in the copy", async () => {
  const outside = folder({ secret: "private" });
  const root = folder({ "src/a.txt": "" });
  symlinkSync(outside, join(root, "out"));
  symlinkSync(join(outside, "secret"), join(root, "secret"));
  symlinkSync(join(root, "src"), join(root, "in"));
  const snapshot = await snapshotOf(root);
  expect([snapshot.workspace.read("secret"), snapshot.workspace.has("out/secret")]).toEqual([undefined, false]);
  expect(snapshot.whyUnwritable("out/new.txt")).toContain("is a link");
  expect(await inTree(snapshot, (copy) => readlinkSync(join(copy, "in")))).toBe("src");
});

test("a copy keeps the times that make goes by", async () => {
  const root = folder({ "main.o": "" });
  utimesSync(join(root, "main.o"), 1000, 1000);
  expect(await inTree(await snapshotOf(root), (copy) => lstatSync(join(copy, "main.o")).mtimeMs)).toBe(1e6);
});

test("what cannot be read is left out and reported", async () => {
  const root = folder({ "a.txt": "", "locked/b.txt": "", "locked.txt": "" });
  for (const path of [join(root, ".."), root]) chmodSync(path, 0o755);
  for (const path of ["locked", "locked.txt"]) chmodSync(join(root, path), 0);
  // Root can read anything, so it is someone else for a moment.
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(65534);
  const { files, unreadable } = await snapshotOf(root).finally(() => isRoot && process.seteuid(0));
  chmodSync(join(root, "locked"), 0o700);
  expect([files, unreadable]).toEqual([["a.txt"], ["locked", "locked.txt"]]);
});

test("files past the first 64 MiB are taken too", async () => {
  const root = folder({ "z.txt": "last" });
  for (const name of ["a.bin", "b.bin"]) sparse(root, name, 40);
  const { files, workspace } = await snapshotOf(root);
  expect([files, workspace.read("z.txt")]).toEqual([["a.bin", "b.bin", "z.txt"], "last"]);
});

test("a project past a limit is refused", async () => {
  const root = folder();
  for (let part = 0; part < 40; part++) sparse(root, `data/${part}.bin`, 60);
  await expect(snapshotOf(root)).rejects.toMatchObject({ kind: "usage", code: "project-too-large" });
  const many = folder({ "a/1": "", "a/2": "", "a/3": "" });
  expect(() => listFiles(many, () => false, { most: { files: 2, bytes: 100 } })).toThrow("too large");
});

test("an edit that would damage a file is refused", async () => {
  const root = folder({
    "logo.png": Buffer.of(137, 0),
    "old.py": Buffer.from("# é", "latin1"),
    "big.txt": "x".repeat(9e6),
  });
  const { whyUnwritable } = await snapshotOf(root);
  expect([whyUnwritable("logo.png"), whyUnwritable("big.txt")]).toEqual(
    Array(2).fill(expect.stringContaining("binary or too large")),
  );
  expect(whyUnwritable("old.py", "# é →")).toContain('cannot hold "→"');
  expect(whyUnwritable("old.py", "# é ü")).toBeUndefined();
});

test.for(["little", "big"])("an edit keeps %s-endian UTF-16", (order) => {
  const bytes = (text) => (order === "big" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, "utf16le"));
  const before = bytes("\ufeffé\r\nold\r\n");
  expect(decodeText(before)).toBe("é\nold\n");
  expect(encodeLike("é\n😀\n", before)).toEqual(bytes("\ufeffé\r\n😀\r\n"));
});

test("another program's edits come back as changes", async () => {
  const root = folder({
    "a.txt": "a\r\n",
    "b.txt": "b",
    "same.txt": "same\r\n",
    blob: Buffer.of(0),
    ".gitignore": "*.log",
  });
  const { workspace } = await snapshotOf(root);
  const changes = await withCopyOf(workspace, async (cwd) => {
    const line = "cat > a.txt; rm b.txt; echo c > c.txt; echo x > x.log; ln -s a.txt link";
    await hostWith(process.env).run({ command: ["sh", "-c", line], cwd, seconds: 20, input: "typed" });
    return changesIn(cwd, workspace);
  });
  expect([changes, read(root, "b.txt")]).toEqual([{ "a.txt": "typed", "b.txt": null, "c.txt": "c\n" }, "b"]);
});
