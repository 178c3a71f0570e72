import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLOCK_REPLY, clockJobs, jobFolder, MODEL, resultsOf, solvers, until } from "./batch-support.ts";
import { folder, git, read, repository, write } from "./support/folders.ts";
import { clockFix, clockProject, UNITTEST } from "./support/projects.ts";
import { replyWith, serve } from "./support/server.ts";
import { needs } from "./support/tools.ts";
import { user } from "./support/user.ts";

const BATCH = ["batch", "jobs.jsonl", ...MODEL];
const task = (id) => ({ id, task: "Print 7.", expect: "7\n" });

test("a shared failure costs one call, a job's fault is its own, and a second batch skips what is unchanged", async () => {
  const { reflexion, models } = await user({ coder: [CLOCK_REPLY] });
  const [a, b, c] = clockJobs(["a", "b", "../c"]);
  const cloned = { id: c.id, repository: `file://${c.directory}`, command: UNITTEST };
  const faulty = [
    { id: "absent", directory: "absent", command: UNITTEST },
    { id: "no-clone", repository: "./absent", command: UNITTEST },
  ];
  const cwd = jobFolder([a, b, cloned, ...faulty]);

  const first = await reflexion(cwd, ...BATCH, "--out", "patches", "--jobs", "3");
  const results = resultsOf(first);
  expect(first.code).toBe(1);
  expect(first.stderr).toContain("3 of 5 jobs passed");
  expect(solvers(results).sort()).toEqual(["model", "replay", "replay", undefined, undefined]);
  expect([results.absent.error.code, results["no-clone"].error.code]).toEqual(["no-such-folder", "clone-failed"]);
  expect(git(a.directory, "status", "--porcelain")).toBe("");
  expect(readdirSync(join(cwd, "patches"))).toHaveLength(3);
  git(c.directory, "apply", results[c.id].patch);
  expect(read(c.directory, "timer.py")).toBe(clockFix("timer")["timer.py"]);

  write(b.directory, { "notes.txt": "new" });
  const again = resultsOf(await reflexion(cwd, ...BATCH, "--apply"));
  expect(again.a).toMatchObject({ id: results.a.id, skipped: true, applied: true });
  expect(again.b).toMatchObject({ solvedBy: "replay", skipped: false, applied: true });
  expect(again[c.id]).toMatchObject({ skipped: true, applied: false });
  expect(read(a.directory, "timer.py")).toBe(clockFix("timer")["timer.py"]);
  expect(models.requests).toHaveLength(1);
});

test("when a leader fails the next one leads, and its lesson reaches the first too", async () => {
  const wrong = replyWith({ "timer.py": "import time\n\n\ndef now():\n    return 0\n" });
  const { reflexion, models } = await user({ coder: [wrong, CLOCK_REPLY] });
  const batch = await reflexion(jobFolder(clockJobs(["a", "b", "c"])), ...BATCH, "--attempts", "1");
  expect(batch.code).toBe(0);
  expect(solvers(resultsOf(batch)).sort()).toEqual(["model", "replay", "replay"]);
  expect(Object.values(resultsOf(batch)).reduce((sum, { modelCalls }) => sum + modelCalls, 0)).toBe(2);
  expect(models.requests).toHaveLength(2);
});

test("a killed batch goes on without repeating a finished job", async () => {
  const { start, reflexion, models } = await user({ coder: ["print(7)", { stall: true }, "print(7)"] });
  const cwd = jobFolder([task("a"), task("b")]);
  const { child, result } = start(cwd, [...BATCH, "--jobs", "1"]);
  await until(() => models.requests.length === 2);
  child.kill("SIGKILL");
  const [before] = Object.values(resultsOf(await result));

  const after = await reflexion(cwd, ...BATCH);
  expect(after.code).toBe(0);
  expect(resultsOf(after)[before.job]).toMatchObject({ id: before.id, skipped: true });
  expect(models.requests).toHaveLength(3);
});

test("the budget is for the whole batch, and the next batch does the rest", async () => {
  const { reflexion } = await user({ coder: [`\`\`\`python\n# ${"seven ".repeat(300)}\nprint(7)\n\`\`\``] });
  const cwd = jobFolder(["a", "b", "c", "d"].map(task));
  const results = Object.values(resultsOf(await reflexion(cwd, ...BATCH, "--max-tokens", "1300")));
  const solved = results.filter(({ outcome }) => outcome === "solved");
  expect(solved.length).toBeGreaterThan(0);
  expect(solved.length).toBeLessThan(4);
  expect(solved.reduce((sum, { tokens }) => sum + tokens.input + tokens.output, 0)).toBeLessThanOrEqual(1300);

  const rest = await reflexion(cwd, ...BATCH);
  expect(rest.code).toBe(0);
  expect(Object.values(resultsOf(rest)).filter(({ skipped }) => skipped)).toHaveLength(solved.length);
});

test("all jobs wait for one rate limit", async () => {
  const { reflexion, models } = await user({ coder: ["print(7)"] });
  const cwd = jobFolder([task("a"), task("b")]);
  const results = resultsOf(await reflexion(cwd, ...BATCH, "--jobs", "2", "--rpm", "30"));
  const runs = await Promise.all(Object.values(results).map(({ id }) => reflexion(cwd, "runs", "show", id, "--json")));
  const waits = runs.flatMap(({ json }) => json.events.filter(({ type }) => type === "waiting"));
  expect(waits).toMatchObject([{ reason: "the limit of 30 requests a minute" }]);
  expect(models.requests).toHaveLength(2);
});

test("setup has the network and a copy of its own, and the check has what it made but no network", async (context) => {
  needs(context, "bwrap", "--version");
  const { reflexion } = await user({ coder: [CLOCK_REPLY] });
  const url = await serve((_, response) => response.end("VALUE = 1\n"));
  const fetch = `import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('${url}', timeout=5)`;
  const directory = repository({
    ...clockProject("timer"),
    ".gitignore": "installed.py\n",
    "install.py": `${fetch.replace("r.build", "got = r.build")}\nopen("installed.py", "wb").write(got.read())\n`,
    "test_installed.py": `import unittest\n\nimport installed\n\n\nclass Offline(unittest.TestCase):\n    def test_it(self):\n        with self.assertRaises(OSError):\n            ${fetch}\n`,
  });
  const cwd = jobFolder([
    { id: "good", directory, setup: "python3 install.py", command: UNITTEST },
    { id: "bad", directory: folder(), setup: "echo no registry; exit 3", command: UNITTEST },
  ]);
  const { good, bad } = resultsOf(await reflexion(cwd, ...BATCH, "--apply"));
  expect(good).toMatchObject({ outcome: "solved", applied: true, changedFiles: ["timer.py"] });
  expect(read(directory, "timer.py")).toBe(clockFix("timer")["timer.py"]);
  expect(existsSync(join(directory, "installed.py"))).toBe(false);
  expect(bad.error).toMatchObject({ code: "setup-failed", message: expect.stringMatching(/with 3.\nno registry/) });
});

test("a malformed file starts no job", async () => {
  const { reflexion, models } = await user();
  const batch = await reflexion(jobFolder([task("a"), { id: "b", directory: "." }]), ...BATCH);
  expect(batch).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining('line 2: "command"') });
  expect(models.requests).toHaveLength(0);
});

test("what an unsolved job mended is written only when asked for, and apart from confirmed fixes", async () => {
  const { reflexion } = await user({ coder: [CLOCK_REPLY] });
  const red = "import unittest\n\n\nclass Red(unittest.TestCase):\n    def test_red(self):\n        self.fail()\n";
  const [job] = clockJobs(["a"], { "test_red.py": red });
  const cwd = jobFolder([job]);
  const batch = async (...flags) =>
    resultsOf(await reflexion(cwd, ...BATCH, "--attempts", "1", "--out", "out", ...flags));

  expect((await batch("--apply")).a).toMatchObject({ partial: true, applied: false, patch: null });
  const { a } = await batch("--apply", "--partial");
  expect(a).toMatchObject({ outcome: "exhausted", applied: true, patch: join(cwd, "out/partial/a.patch") });
  expect(read(job.directory, "timer.py")).toBe(clockFix("timer")["timer.py"]);
});

test("a decision that a job's check does not assert is only suggested", async () => {
  const script = (name) => `${name} = 3\nprint("count: " + ${name})\n`;
  const { reflexion, models } = await user({ coder: [replyWith({ "a.py": script("a").replace("+ a", "+ str(a)") })] });
  const jobs = ["a", "b"].map((id) => ({
    id,
    directory: repository({ [`${id}.py`]: script(id) }),
    command: ["python3", `${id}.py`],
  }));
  await reflexion(jobFolder([jobs[0]]), ...BATCH);
  const cwd = jobFolder([jobs[1]]);

  const { b } = resultsOf(await reflexion(cwd, ...BATCH, "--apply", "--out", "out"));
  expect(b).toMatchObject({ outcome: "suggested", applied: false, patch: join(cwd, "out/suggested/b.patch") });
  const accepted = resultsOf(await reflexion(cwd, ...BATCH, "--apply", "--out", "out", "--accept-guesses"));
  expect(accepted.b).toMatchObject({ outcome: "solved", applied: true });
  expect(readdirSync(join(cwd, "out/suggested"))).toEqual([]);
  expect(models.requests).toHaveLength(1);
});

test("git applies the patch of a file that is not UTF-8", async () => {
  const saved = (files) =>
    Buffer.from(`# coding: cp1252\n# caf\xe9\n${files["timer.py"]}`.replace("():\n", "():  # \xe9\n"), "latin1");
  const edit =
    "timer.py\n```\n<<<<<<< SEARCH\n    return time.clock()\n=======\n    return time.perf_counter()\n>>>>>>> REPLACE\n```";
  const { reflexion } = await user({ coder: [edit] });
  const [job] = clockJobs(["a"], { "timer.py": saved(clockProject("timer")) });
  const { a } = resultsOf(await reflexion(jobFolder([job]), ...BATCH, "--out", "out"));
  git(job.directory, "apply", a.patch);
  expect(readFileSync(join(job.directory, "timer.py"))).toEqual(saved(clockFix("timer")));
});
