import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "./file/connect.ts";
import { openDatabase } from "./file/driver.ts";
import { MIGRATIONS } from "./file/migrate.ts";
import { readEntries } from "./lessons/file-format.ts";
import { openVault } from "./vault.ts";

const PAGE = { limit: 50, offset: 0 };
const PROJECT = { id: "0123456789abcdef", name: "app", root: "/srv/app" };
const HERE = { projectId: PROJECT.id, runId: null };

/** The vault is handed its reader. In this one's second version, case no longer tells errors apart. */
function reader(version) {
  const read = (output) => ({
    ...{ language: "python", category: "name", type: "Error", message: output, signature: output, output },
    ...{ file: null, line: null, frames: [], test: null, identity: "names", portable: true, suggestion: "" },
    fingerprint: version === 1 ? output : output.toLowerCase(),
  });
  return { version, read };
}

function newFile(name = "vault.db") {
  const folder = mkdtempSync(join(tmpdir(), "test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

function using(file, work, options = {}) {
  const vault = openVault(file, { fingerprints: reader(1), ...options });
  try {
    return work(vault);
  } finally {
    vault.close();
  }
}

const lines = (...lessons) => lessons.map((lesson) => JSON.stringify(lesson)).join("\n");
const addOne = (vault) =>
  vault.transfer.importEntries(readEntries(lines({ output: "Gone", advice: "A" }), reader(1)), false);
const filled = (file) => using(file, addOne);

test("a migration saves a private copy first", () => {
  const file = newFile();
  filled(file);
  connect(file, [...MIGRATIONS, "delete from lessons"]).close();
  const backup = `${file}.format-${MIGRATIONS.length}.backup`;
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(using(backup, (vault) => vault.lessons.list({ ...PAGE, q: "gone" }).total)).toBe(1);
});

test("a migration that fails changes nothing", () => {
  const file = newFile();
  filled(file);
  expect(() => connect(file, [...MIGRATIONS, "delete from lessons; not sql"])).toThrow("syntax");
  expect(using(file, (vault) => vault.lessons.list(PAGE).total)).toBe(1);
});

const SPOILERS = {
  newer: ["vault-too-new", (file) => connect(file, [...MIGRATIONS, "create table later (x)"]).close()],
  "of text": ["vault-damaged", (file) => writeFileSync(file, "some notes\n".repeat(100))],
  "cut short": ["vault-damaged", (file) => writeFileSync(file, readFileSync(file).subarray(0, 50_000))],
  "overwritten in the middle": ["vault-damaged", (file) => writeFileSync(file, readFileSync(file).fill(7, 4096, 8192))],
  "of another program": [
    "vault-damaged",
    (file) => {
      rmSync(file);
      openDatabase(file).exec("create table songs (title)").close();
    },
  ],
};

test.each(Object.keys(SPOILERS))("a file that is %s is refused and left untouched", (kind) => {
  const [code, spoil] = SPOILERS[kind];
  const file = newFile();
  filled(file);
  spoil(file);
  const before = { names: readdirSync(dirname(file)), bytes: readFileSync(file, "hex") };
  expect(() => filled(file)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(file) }));
  expect({ names: readdirSync(dirname(file)), bytes: readFileSync(file, "hex") }).toEqual(before);
});

test("a new version of fingerprints makes them again from the raw text, and joins failures that turn out to be one", () => {
  const file = newFile();
  using(file, (vault) => {
    addOne(vault);
    vault.projects.register(PROJECT);
    for (const output of ["GONE", "gone", "Gone", "Other"]) vault.failures.record(reader(1).read(output), HERE);
  });
  const check = (vault) => {
    expect(vault.lessons.matching(reader(2).read("GONE"), null)).toHaveLength(1);
    const { items } = vault.failures.list({ ...PAGE, q: "gone" });
    expect(items).toMatchObject([{ fingerprint: "gone", count: 3, lessonIds: [expect.any(String)] }]);
    expect(vault.failures.get(items[0].id).sightings).toHaveLength(3);
  };
  using(file, check, { fingerprints: reader(2) });
});

test("starters follow the shipped file, can be hidden, and stay forgotten", () => {
  const file = newFile();
  const starters = newFile("starters.jsonl");
  const starter = (id, advice = id) => ({ id, output: id, advice });
  const adviceIn = (vault) => vault.lessons.list(PAGE).items.map(({ advice }) => advice);
  writeFileSync(starters, lines(starter("kept"), starter("disliked"), starter("wrong")));
  expect(using(file, adviceIn, { starters })).toEqual(["kept", "disliked", "wrong"]);
  using(file, (vault) => vault.lessons.forget("disliked"), { starters });

  writeFileSync(starters, lines(starter("kept", "reworded"), starter("disliked"), starter("new")));
  expect(using(file, adviceIn, { starters })).toEqual(["new", "reworded"]);
  using(file, (vault) => {
    expect(vault.lessons.list(PAGE)).toMatchObject({ total: 0, items: [] });
    expect(vault.lessons.matching(reader(1).read("kept"), null)).toEqual([]);
    expect(vault.transfer.entriesOf()).toEqual([]);
  });
});

test("a run that is reopened is running again, in the new process", () => {
  using(newFile(), ({ runs }) => {
    const job = { kind: "fix", goal: "", command: ["make"], project: PROJECT };
    runs.begin({ id: "a1", job, startedAt: 0 }, { host: "here", pid: 1, started: "" });
    runs.finish({ id: "a1", outcome: "stuck", steps: [] });
    runs.reopen("a1", { host: "here", pid: 2, started: "" });
    expect(runs.withPrefix("a", ({ pid }) => pid === 2)).toMatchObject([{ outcome: "running" }]);
  });
});
