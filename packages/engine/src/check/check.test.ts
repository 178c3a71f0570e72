import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folder, git, repository, write } from "../../../../test/support/folders.ts";
import { INITIALS, INITIALS_RIGHT, NODE_TEST } from "../../../../test/support/projects.ts";
import { open } from "../open.ts";

const APP = ["node", "app.mjs"];
const app = (...lines) => ({ "app.mjs": `${lines.join("\n")}\n` });
const BROKEN = app("console.log(__dirname);");
const FIXED = app("console.log(import.meta.dirname);");

/** Checks commands in process, with an empty vault. `edit` is made before the command runs. */
async function checker(home = folder({}, "home")) {
  const warnings = [];
  const env = { PATH: process.env.PATH, REFLEXION_STARTERS: "off" };
  const reflexion = await open({ home, cwd: home, env, onWarning: (message) => warnings.push(message) });
  onTestFinished(reflexion.close);
  const check = (directory, command, edit = {}) => {
    write(directory, edit);
    return reflexion.check({ directory, command });
  };
  const lessons = async () => (await reflexion.listLessons({ limit: 50, offset: 0 })).lessons;
  return { check, lessons, home, warnings, reflexion };
}

test.for([repository, folder])("a fix by hand is learned without the edits beside it (%o)", async (make) => {
  const { check, lessons } = await checker();
  const root = make({ ...BROKEN, "limits.mjs": "export const MOST = 1;\n" });
  expect(await check(root, APP)).toMatchObject({ passed: false, exitCode: 1, matches: [], failure: { line: 1 } });
  const { learned } = await check(root, APP, { ...FIXED, "limits.mjs": "export const MOST = 2;\n" });

  const [lesson] = await lessons();
  expect(learned).toEqual([lesson.id]);
  expect(lesson.diff).toContain("+console.log(import.meta.dirname);");
  expect(lesson.diff).not.toContain("MOST");
  expect(lesson.rewrite).toBeTruthy();
  expect((await check(repository(BROKEN), APP)).matches).toMatchObject([{ id: lesson.id }]);
  expect((await check(root, APP)).learned).toEqual([]);
  expect((await check(root, APP, BROKEN)).returned).toBe(true);
});

test("a chain of errors gives a lesson for each, and nothing before the pass", async () => {
  const { check, lessons } = await checker();
  const root = repository(app("console.log(__dirname);", "console.log([3].last());"));
  await check(root, APP);
  expect(
    (await check(root, APP, app("console.log(import.meta.dirname);", "console.log([3].last());"))).learned,
  ).toEqual([]);
  await check(root, APP, app("console.log(import.meta.dirname);", "console.log([3].at(-1));"));

  const added = (await lessons()).map(({ failure, diff }) => [failure.type, diff.match(/^\+c.*/gm)]);
  expect(Object.fromEntries(added)).toEqual({
    ReferenceError: ["+console.log(import.meta.dirname);"],
    TypeError: ["+console.log([3].at(-1));"],
  });
});

test("a wrong guess on the way is in no lesson", async () => {
  const { check, lessons } = await checker();
  const root = repository(BROKEN);
  await check(root, APP);
  await check(root, APP, app("console.log(process.folder());"));
  await check(root, APP, FIXED);
  expect(await lessons()).toMatchObject([
    { failure: { type: "ReferenceError" }, diff: expect.not.stringContaining("folder") },
  ]);
});

test("an edit that left the failure in place is recalled as tried in vain", async () => {
  const { check } = await checker();
  const root = repository(BROKEN);
  await check(root, APP);
  await check(root, APP, app("console.log(String(__dirname));"));
  expect((await check(repository(BROKEN), APP)).tried).toEqual([expect.stringContaining("String(__dirname)")]);
});

test("a wider command ends a narrow one's failure, and a narrower one does not", async () => {
  const { check } = await checker();
  const narrow = [...NODE_TEST, "initials.test.mjs"];
  const [first, second] = [repository(INITIALS), repository(INITIALS)];
  await check(first, narrow);
  expect((await check(first, NODE_TEST, INITIALS_RIGHT)).learned).toHaveLength(1);
  await check(second, NODE_TEST);
  expect((await check(second, narrow, INITIALS_RIGHT)).learned).toEqual([]);
});

test("a fix that is committed still teaches, and one on another branch does not", async () => {
  const { check } = await checker();
  const root = repository(BROKEN);
  git(root, "branch", "broken");
  await check(root, APP);
  write(root, FIXED);
  git(root, "commit", "-qam", "Fix");
  expect((await check(root, APP)).learned).toHaveLength(1);

  git(root, "checkout", "-q", "broken");
  await check(root, APP);
  git(root, "checkout", "-q", "-");
  expect(await check(root, APP)).toMatchObject({ learned: [], notes: [expect.stringContaining("branch")] });
});

test.for([
  [
    "a weakened test",
    INITIALS,
    NODE_TEST,
    { "initials.test.mjs": INITIALS["initials.test.mjs"].replaceAll("equal", "notEqual") },
  ],
  ["a silenced error", BROKEN, APP, app("try {", "  console.log(__dirname);", "} catch {}")],
])("%s teaches nothing", async ([, files, command, edit]) => {
  const { check } = await checker();
  const root = repository(files);
  await check(root, command);
  expect(await check(root, command, edit)).toMatchObject({ exitCode: 0, learned: [] });
});

test("a pass that came by itself credits neither an unrelated edit nor the command's own output", async () => {
  const { check } = await checker();
  const service = folder();
  const reads = `fs.readFileSync(${JSON.stringify(join(service, "up"))});`;
  const root = repository(app('import fs from "node:fs";', 'fs.writeFileSync("out.txt", `${process.pid}`);', reads));
  await check(root, APP);
  write(service, { up: "" });
  expect(await check(root, APP, { "other.mjs": "export const a = 1;\n" })).toMatchObject({ passed: true, learned: [] });
});

test("a new version of a library gives advice and no rewrite", async () => {
  const { check, lessons } = await checker();
  const library = (version, code) => ({
    "node_modules/pad/package.json": JSON.stringify({ version, type: "module", main: "index.js" }),
    "node_modules/pad/index.js": code,
  });
  const root = folder({ ...app('import { left } from "pad";'), ...library("1.0.0", "export const right = 1;") });
  await check(root, APP);
  await check(root, APP, library("2.0.0", "export const left = 1;"));
  const advice = "Install pad 2.0.0 in place of 1.0.0.";
  expect(await lessons()).toMatchObject([{ advice, rewrite: null, libraries: { pad: "1.0.0" } }]);
});

test("nothing is written to the project or its .git, and the snapshot is private and expires", async () => {
  const { check, home } = await checker();
  const root = repository(BROKEN);
  utimesSync(join(root, "app.mjs"), 1, 1);
  const stamps = () => readdirSync(root, { recursive: true }).map((path) => [path, statSync(join(root, path)).mtimeMs]);
  const before = stamps();
  await check(root, APP);
  await check(root, APP);
  expect(stamps()).toEqual(before);

  const snapshots = readdirSync(join(home, "checks")).map((name) => join(home, "checks", name));
  expect(snapshots.map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);
  utimesSync(snapshots[0], 1, 1);
  expect((await check(root, APP, FIXED)).learned).toEqual([]);
  expect(readdirSync(join(home, "checks"))).toEqual([]);
});

test("a damaged vault costs a warning, and not the command or its diagnosis", async () => {
  const { check, warnings } = await checker(folder({ "vault.db": "not a database ".repeat(999) }, "home"));
  expect(await check(repository(BROKEN), APP)).toMatchObject({ exitCode: 1, failure: { type: "ReferenceError" } });
  expect(warnings).toEqual([expect.stringContaining("vault.db")]);
});

test("a captured command can be cancelled", async () => {
  const { reflexion } = await checker();
  const checking = reflexion.check({ command: ["sleep", "600"], signal: AbortSignal.timeout(50) });
  await expect(checking).rejects.toThrow(/abort/i);
});
