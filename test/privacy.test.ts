import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git, read, repository, write } from "./support/folders.ts";
import { user } from "./support/user.ts";

const APP = "import time\n\n# The margin is 37.5%\nbegan = time.clock()  # billed to Initech\n";
const PRIVATE = '{"private": true}';

async function teacher() {
  const someone = await user({ coder: ["No idea."] });
  const { reflexion } = someone;
  async function mend(cwd, file = "app.py") {
    await reflexion(cwd, "check", "--", "python3", file);
    write(cwd, { [file]: read(cwd, file).replace("clock", "perf_counter") });
    const [id] = (await reflexion(cwd, "check", "--json", "--", "python3", file)).json.learned;
    expect(id).toBeDefined();
    return id;
  }
  const exported = async () => (await reflexion("/", "vault", "export")).stdout;
  return { ...someone, mend, exported };
}

test("private outlasts its file and an older branch, until the user lifts it", async () => {
  const { reflexion, home, mend, exported } = await teacher();
  const root = repository({ "app.py": APP, "reflexion.json": PRIVATE });
  await mend(root);
  rmSync(join(root, "reflexion.json"));
  await reflexion(root, "check", "--", "python3", "-c", "missing");
  write(home, { "config.json": JSON.stringify({ private: false }) });
  expect(await exported()).toBe("");
  write(home, { "config.json": JSON.stringify({ projects: { [root]: { private: false } } }) });
  expect(await exported()).toContain("perf_counter");
});

test("a worktree is as private as the checkout that it was added from", async () => {
  const { home, mend, exported } = await teacher();
  const root = repository({ "app.py": APP });
  write(home, { "config.json": JSON.stringify({ projects: { [root]: { private: true } } }) });
  git(root, "worktree", "add", "../hotfix");
  await mend(join(root, "../hotfix"));
  git(root, "worktree", "remove", "--force", "../hotfix");
  expect(await exported()).toBe("");
});

test("a private subfolder counts when the check runs above it, and for what it taught before", async () => {
  const { mend, exported } = await teacher();
  const root = repository({ "billing/app.py": APP });
  await mend(root, "billing/app.py");
  write(root, { "billing/reflexion.json": PRIVATE });
  expect(await exported()).toBe("");
});

test("a settings file with a typo makes a project private only until it is mended", async () => {
  const { mend, exported } = await teacher();
  const root = repository({ "app.py": APP });
  await mend(root);
  write(root, { "reflexion.json": "{" });
  expect(await exported()).toBe("");
  write(root, { "reflexion.json": "{}" });
  expect(await exported()).toContain("perf_counter");
});

test("a lesson reaches a prompt and an export as its changed lines alone", async () => {
  const { mend, exported, fix, models } = await teacher();
  await mend(repository({ "app.py": APP }));
  const other = repository({ "app.py": "import time\n\nassert getattr(time, 'clo' + 'ck')() < 0\n" });
  await fix(other, ["python3", "app.py"], "--attempts", "1");
  for (const text of [models.prompts("coder")[0], await exported()]) {
    expect(text).toContain("+began = time.perf_counter()");
    expect(text).not.toMatch(/margin|Initech/);
  }
});

test("forgetting a lesson leaves the failure to a project that still has it, without the teacher's words", async () => {
  const { reflexion, mend } = await teacher();
  await reflexion(repository({ "other.py": "import time\ntime.clock()\n" }), "check", "--", "python3", "other.py");
  await reflexion("/", "vault", "forget", await mend(repository({ "app.py": APP })));
  const { stdout, json } = await reflexion("/", "vault", "failures", "--json");
  expect(json.failures).toMatchObject([{ status: "open" }]);
  expect(stdout).not.toMatch(/Initech|app\.py/);
});
