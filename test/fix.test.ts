import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folder, git, read, repository, write } from "./support/folders.ts";
import { INITIALS, INITIALS_HALF, INITIALS_RIGHT, initials, initialsWrong, NODE_TEST } from "./support/projects.ts";
import { replyWith } from "./support/server.ts";
import { KEY, ROLES, user } from "./support/user.ts";

const RIGHT = replyWith(INITIALS_RIGHT);
const isUntouched = (root) => read(root, "initials.mjs") === INITIALS["initials.mjs"];

test.for([repository, folder])("a first reply that passes costs one small call, in a %o", async (make) => {
  const { fix, models } = await user({ coder: [RIGHT] });
  const root = make(INITIALS);
  const { code, json } = await fix(root, NODE_TEST);
  expect(code).toBe(0);
  expect(json).toMatchObject({ outcome: "solved", evidence: "tests", modelCalls: 1, changedFiles: ["initials.mjs"] });
  expect(read(root, "initials.mjs")).toBe(INITIALS_RIGHT["initials.mjs"]);
  expect(models.prompts("coder")[0].length).toBeLessThan(2500);
});

test("the hint and the reflector's diagnosis reach the coder, which goes on from the best attempt", async () => {
  const { fix, models } = await user({
    coder: [replyWith(INITIALS_HALF), replyWith(initialsWrong(1)), RIGHT],
    reflector: ['{"cause": "Case is kept.", "strategy": "Capitalise the result."}'],
  });
  const { json } = await fix(repository(INITIALS), NODE_TEST, "--hint", "mind {{goal}} the case");
  expect(json).toMatchObject({ outcome: "solved", attempts: 3, modelCalls: 5 });
  expect(models.prompts("reflector")[0]).toContain("'nw'");
  const [, second, third] = models.prompts("coder");
  expect(second).toContain("Capitalise the result.");
  expect(second).toContain("mind {{goal}} the case");
  expect(third).toContain(INITIALS_HALF["initials.mjs"]);
  expect(third).not.toContain(initialsWrong(1)["initials.mjs"]);
});

test("after four attempts that gain nothing it hands over to a person and changes nothing", async () => {
  const replies = [
    replyWith(INITIALS_HALF, "Only one word is read."),
    ...[1, 2, 3, 4].map(initialsWrong).map((files) => replyWith(files)),
  ];
  const { reflexion } = await user({ coder: replies });
  const root = repository(INITIALS);
  const { code, stdout, stderr } = await reflexion(root, "fix", ...ROLES, "--", ...NODE_TEST);
  expect([code, stdout, isUntouched(root)]).toEqual([1, "", true]);
  expect(stderr).toMatch(/What was mended\n.*\n +by the model, in initials.mjs: Only one word is read\./);
  expect(stderr).toContain("1 of 2 tests pass now, and 0 did before.");
  expect(stderr).toMatch(/What was tried\n(?: {2}\d\. initials.mjs: .*\n +0 of 2 passed.*\n){4}\n/);
  expect(stderr).toMatch(/reflexion runs apply \w+ --partial/);
  expect(stderr).toMatch(/The best candidate[\s\S]*\+ {2}return name\.replace/);
  expect(stderr).toMatch(/4 attempts in a row gained nothing\. To go on: reflexion runs resume /);
});

test("a repeated answer restarts once and then ends the run", async () => {
  const { fix, models } = await user({ coder: [replyWith(initialsWrong(1))] });
  const { json } = await fix(repository(INITIALS), NODE_TEST, "--attempts", "9");
  expect(json).toMatchObject({ outcome: "stuck", attempts: 1 });
  expect(models.prompts("coder")).toHaveLength(3);
  expect(models.prompts("planner")).toHaveLength(1);
});

test("tests are protected, and the hand-over names the flag that lifts it", async () => {
  const edited = { "initials.test.mjs": INITIALS["initials.test.mjs"].replace('"GC"', '"G"').replace('"NW"', '"n"') };
  const { fix } = await user({ coder: [replyWith(edited)] });
  const root = repository(INITIALS);
  const refused = await fix(root, NODE_TEST);
  expect(refused.json).toMatchObject({ outcome: "exhausted", attempts: 0 });
  expect(refused.json.hint).toContain("--allow-edit initials.test.mjs");
  expect((await fix(root, NODE_TEST, "--allow-edit", "*.test.mjs")).json.outcome).toBe("solved");
});

test("a large file is shown in part, and keeps all that a reply does not change", async () => {
  const filler = (from) => Array.from({ length: 2000 }, (_, n) => `export const value${from + n} = ${n};\n`).join("");
  const root = repository({ ...INITIALS, "initials.mjs": filler(0) + INITIALS["initials.mjs"] + filler(2000) });
  const edit = `initials.mjs\n\`\`\`\n<<<<<<< SEARCH\n  return name[0];\n=======\n${INITIALS_RIGHT["initials.mjs"].split("\n")[1]}\n>>>>>>> REPLACE\n\`\`\``;
  const { fix, models } = await user({ coder: [replyWith({ "initials.mjs": "console.log(1);\n" }), edit] });
  expect((await fix(root, NODE_TEST)).json).toMatchObject({ outcome: "solved", attempts: 1 });
  const [first, second] = models.prompts("coder");
  expect(first).toContain("return name[0];");
  expect(first.length).toBeLessThan(16_000);
  expect(second).toContain("did not see the whole");
  expect(read(root, "initials.mjs")).toBe(filler(0) + INITIALS_RIGHT["initials.mjs"] + filler(2000));
});

test("the check sees uncommitted work, runs in its subfolder, and gets neither secrets nor the real files", async () => {
  const root = repository({ "notes.txt": "old\n", ".gitignore": ".env\n" });
  const probe = `import fs from "node:fs";
if (process.env.GROQ_API_KEY || fs.existsSync("../.env")) throw new Error("a secret is in reach");
if (fs.readFileSync("../notes.txt", "utf8") !== "new\\n") throw new Error("stale");
fs.writeFileSync("litter.txt", "");\n`;
  write(root, { "notes.txt": "new\n", ".env": "A_TOKEN=0123456789\n" });
  write(join(root, "app"), { ...INITIALS, "initials.test.mjs": probe + INITIALS["initials.test.mjs"] });
  const { fix } = await user({ coder: [replyWith({ "app/initials.mjs": INITIALS_RIGHT["initials.mjs"] })] });
  expect((await fix(join(root, "app"), NODE_TEST)).json.changedFiles).toEqual(["app/initials.mjs"]);
  expect(existsSync(join(root, "app/litter.txt"))).toBe(false);
});

test("a dry run's diff suits git, and apply and undo keep line endings, BOM and mode", async () => {
  const windows = (code) => `\ufeff${code.replaceAll("\n", "\r\n")}`;
  const root = repository({ ...INITIALS, "initials.mjs": windows(INITIALS["initials.mjs"]) });
  chmodSync(join(root, "initials.mjs"), 0o750);
  const { fix, reflexion } = await user({ coder: [replyWith({ ...INITIALS_RIGHT, "new/deep/file.txt": "hello" })] });
  const { json } = await fix(root, NODE_TEST, "--dry-run");
  expect(json.applied).toBe(false);
  git(root, "apply", "--check", join(folder({ "fix.patch": json.diff }), "fix.patch"));

  expect((await reflexion(root, "runs", "apply", json.id.slice(0, 4))).code).toBe(0);
  expect(read(root, "initials.mjs")).toBe(windows(INITIALS_RIGHT["initials.mjs"]));
  expect(statSync(join(root, "initials.mjs")).mode & 0o777).toBe(0o750);
  expect((await reflexion(root, "runs", "show", "last", "--json")).json.applied).toBe(true);

  expect((await reflexion(root, "undo")).code).toBe(0);
  expect(read(root, "initials.mjs")).toBe(windows(INITIALS["initials.mjs"]));
  expect(existsSync(join(root, "new"))).toBe(false);
  expect((await reflexion(root, "undo", "--json")).json.error.code).toBe("nothing-to-undo");
});

test("a file that the user edits during the run is not overwritten", async () => {
  const root = repository(INITIALS);
  const editMeanwhile = () => {
    write(root, initials("return 'mine';"));
    return replyWith({ ...INITIALS_RIGHT, "other.txt": "new" });
  };
  const { fix } = await user({ coder: [editMeanwhile] });
  const { code, json } = await fix(root, NODE_TEST);
  expect([code, json.applied]).toEqual([3, false]);
  expect(json.reason).toContain("initials.mjs changed in the meantime");
  expect(read(root, "initials.mjs")).toContain("mine");
  expect(existsSync(join(root, "other.txt"))).toBe(false);
});

test("nothing is written through a link", async () => {
  const outside = folder({ "kept.txt": "kept" });
  const root = repository(INITIALS);
  symlinkSync(outside, join(root, "elsewhere"));
  const { fix } = await user({ coder: [replyWith({ ...INITIALS_RIGHT, "elsewhere/kept.txt": "lost" }), RIGHT] });
  expect((await fix(root, [...NODE_TEST, "initials.test.mjs"])).json.changedFiles).toEqual(["initials.mjs"]);
  expect(read(outside, "kept.txt")).toBe("kept");
});

test("the user's key reaches no prompt and no vault, and survives in a repaired file", async () => {
  const constant = `export const key = "${KEY}";\n`;
  const root = repository({ ...INITIALS, "initials.mjs": constant + INITIALS["initials.mjs"] });
  const echo = (prompt) =>
    replyWith({ "initials.mjs": `${/export const key.*/.exec(prompt)[0]}\n${INITIALS_RIGHT["initials.mjs"]}` });
  const { fix, models, home } = await user({ coder: [echo] });
  await fix(root, NODE_TEST);
  expect(read(root, "initials.mjs")).toBe(constant + INITIALS_RIGHT["initials.mjs"]);
  expect(models.prompts("coder")[0]).not.toContain(KEY);
  expect(readFileSync(join(home, "vault.db")).includes(KEY)).toBe(false);
});

test("Ctrl-C during the check ends it at once and leaves nothing behind", async () => {
  const { start, env } = await user();
  env.TMPDIR = folder();
  const root = repository(INITIALS);
  const { child, result } = start(root, ["fix", "--json", "--", "sleep", "100"]);
  await vi.waitUntil(() => readdirSync(env.TMPDIR).length >= 2, 60_000);
  child.kill("SIGINT");
  const { code, json } = await result;
  expect([code, json.outcome, isUntouched(root)]).toEqual([130, "cancelled", true]);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test("a run whose process died is listed as killed", async () => {
  const { start, reflexion, models, env } = await user({ coder: [{ stall: true }] });
  env.TMPDIR = folder();
  const root = repository(INITIALS);
  const { child, result } = start(root, ["fix", ...ROLES, "--", ...NODE_TEST]);
  await vi.waitUntil(() => models.requests.length > 0, 60_000);
  const outcome = async () => (await reflexion(root, "runs", "list", "--json")).json.runs[0].outcome;
  expect(await outcome()).toBe("running");
  child.kill("SIGKILL");
  await result;
  expect(await outcome()).toBe("killed");
});

test("a fix of code that the test reaches only through a registry is a lesson too", async () => {
  const plugin = (body) => `def render(text):\n    return ${body}\n`;
  const { fix, reflexion } = await user({ coder: [replyWith({ "plugins/loud.py": plugin("text.upper()") })] });
  const root = repository({
    "plugins/loud.py": plugin("text.title()"),
    "enabled.txt": "plugins.loud",
    "test_all.py": `import importlib, unittest


class All(unittest.TestCase):
    def test_each(self):
        with open("enabled.txt") as enabled:
            self.assertEqual(importlib.import_module(enabled.read()).render("ab"), "AB")
`,
  });
  const { json } = await fix(root, ["python3", "-m", "unittest"]);
  expect([json.outcome, json.lessons.learned.length]).toEqual(["solved", 1]);
  const shown = await reflexion(root, "vault", "show", json.lessons.learned[0]);
  expect(shown.stdout).toContain("+    return text.upper()");
});
