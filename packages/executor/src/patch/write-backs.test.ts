import { existsSync, linkSync, mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, read, write } from "../../../../test/support/folders.ts";
import { thisProcess } from "../process/liveness.ts";
import { decodeText, encodeLike } from "../project/text.ts";
import { originalOf, patchOf } from "./patch.ts";
import { runStore } from "./run-store.ts";
import { writeBacks } from "./write-backs.ts";

function delivered() {
  const home = folder();
  const root = folder({ "a.txt": "old a\n", "b.txt": "old b\n", "gone.txt": "gone\n" });
  const changes = { "a.txt": "new a\n", "b.txt": "new b\n", "gone.txt": null, "sub/c.txt": "c\n" };
  const patch = patchOf(changes, (path) => originalOf(root, path));
  runStore(home, "one").saveDelivery({ directory: root, project: root, patch });
  return { home, root };
}

function interrupt(home, root, process) {
  const applied = { runId: "one", project: root, at: 0, folders: ["sub"] };
  write(home, { "pending/one.json": JSON.stringify({ applied, isUndo: false, process }) });
  write(root, { "a.txt": "new a\n", ".b.txt.reflexion-new": "new b\n", "sub/.c.txt.reflexion-new": "c\n" });
}

test("undo takes back changed, deleted and new files", () => {
  const { home, root } = delivered();
  writeBacks(home).apply("one");
  expect(readdirSync(root)).toEqual(["a.txt", "b.txt", "sub"]);
  writeBacks(home).undo("one");
  expect(readdirSync(root).map((name) => read(root, name))).toEqual(["old a\n", "old b\n", "gone\n"]);
});

test("undo refuses whole when one file was edited since", () => {
  const { home, root } = delivered();
  writeBacks(home).apply("one");
  write(root, { "b.txt": "mine\n" });
  expect(() => writeBacks(home).undo("one")).toThrow("b.txt changed");
  expect(read(root, "a.txt")).toBe("new a\n");
});

test("a write that fails half-way changes nothing", () => {
  const { home, root } = delivered();
  mkdirSync(join(root, ".b.txt.reflexion-new"));
  expect(() => writeBacks(home).apply("one")).toThrow();
  expect([read(root, "a.txt"), existsSync(join(root, ".a.txt.reflexion-new"))]).toEqual(["old a\n", false]);
  expect(writeBacks(home).latestIn(root)).toBeUndefined();
});

test("a write that a killed process left half done is rolled back", () => {
  const { home, root } = delivered();
  interrupt(home, root, { ...thisProcess(), started: "an earlier process with the same id" });
  expect(writeBacks(home).recover()).toEqual([root]);
  expect(readdirSync(root).map((name) => read(root, name))).toEqual(["old a\n", "old b\n", "gone\n"]);
  expect(writeBacks(home).recover()).toEqual([]);
});

test("writing and undoing keep a file's hard links", () => {
  const { home, root } = delivered();
  const elsewhere = folder();
  linkSync(join(root, "a.txt"), join(elsewhere, "twin"));
  writeBacks(home).apply("one");
  expect([read(elsewhere, "twin"), readdirSync(root)]).toEqual(["new a\n", ["a.txt", "b.txt", "sub"]]);
  writeBacks(home).undo("one");
  expect(read(elsewhere, "twin")).toBe("old a\n");
});

test("a file that was torn while it was written in place is rolled back", () => {
  const { home, root } = delivered();
  interrupt(home, root, { ...thisProcess(), started: "an earlier process with the same id" });
  write(root, { "a.txt": "ne", ".a.txt.reflexion-writing": "new a\n" });
  writeBacks(home).recover();
  expect(readdirSync(root).map((name) => read(root, name))).toEqual(["old a\n", "old b\n", "gone\n"]);
});

test("each checkout has its own latest delivery", () => {
  const { home, root } = delivered();
  const clone = folder();
  utimesSync(join(home, "runs/one/delivery.json"), 1000, 1000);
  runStore(home, "a-later").saveDelivery({ directory: root, project: root, patch: [] });
  runStore(home, "other").saveDelivery({ directory: clone, project: clone, patch: [] });
  runStore(home, "unsolved").saveCandidate("c", {});
  const { latestDeliveredTo, checkoutOf } = writeBacks(home);
  expect([root, clone, home].map(latestDeliveredTo)).toEqual(["a-later", "other", undefined]);
  expect(["other", "unsolved"].map(checkoutOf)).toEqual([clone, undefined]);
});

test("a write that is still going on is left alone", () => {
  const { home, root } = delivered();
  interrupt(home, root, thisProcess());
  expect(writeBacks(home).recover()).toEqual([]);
  expect(read(root, "a.txt")).toBe("new a\n");
});

test.for([
  ["mixed line endings", Buffer.from("one\r\ntwo\nold\r\nend"), Buffer.from("one\r\ntwo\nnew\r\nend")],
  ["Latin-1", Buffer.from("# café\nold\n", "latin1"), Buffer.from("# café\nnew\n", "latin1")],
  ["a BOM", Buffer.from("\ufeffold é\n"), Buffer.from("\ufeffnew é\n")],
])("an edit keeps %s", ([, before, after]) => {
  expect(encodeLike(decodeText(before).replace("old", "new"), before)).toEqual(after);
});
