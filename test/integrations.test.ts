import { execFile } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folder, git, read, repository, write } from "./support/folders.ts";
import { clockFix, clockProject, UNITTEST } from "./support/projects.ts";
import { needs } from "./support/tools.ts";
import { PROGRAM, user } from "./support/user.ts";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const skill = read(checkout, "skills/reflexion/SKILL.md");

test("the skill's front matter is within the Agent Skills specification", () => {
  const { name, description, compatibility, ...rest } = parse(skill.split(/^---$/m)[1]);
  expect(name).toBe("reflexion");
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(compatibility.length).toBeLessThanOrEqual(500);
  expect(Object.keys(rest)).toEqual(["license"]);
});

test("every flag that the skill names exists", async () => {
  const { reflexion } = await user();
  const helps = await Promise.all(["fix", "recall"].map((command) => reflexion("/", command, "--help")));
  const flags = [...new Set(skill.match(/(?<= |`)--[a-z][a-z-]+/g))];
  expect(flags.length).toBeGreaterThan(3);
  expect(flags.filter((flag) => !helps.some(({ stdout }) => stdout.includes(flag)))).toEqual([]);
});

test("the CI recipe turns the team's lessons into a patch and a summary, with no key", async (context) => {
  needs(context, "bwrap", "--version");
  const teacher = await user();
  const taught = repository(clockProject("timer"));
  await teacher.reflexion(taught, "check", "--", ...UNITTEST);
  write(taught, clockFix("timer"));
  await teacher.reflexion(taught, "check", "--", ...UNITTEST);
  const lessons = (await teacher.reflexion(taught, "vault", "export")).stdout;

  const cwd = repository({ ...clockProject("watch"), "lessons.jsonl": lessons });
  const temp = folder();
  symlinkSync(PROGRAM, join(temp, "reflexion"));
  const { env } = await user();
  const runner = {
    GROQ_API_KEY: "",
    TEST_COMMAND: UNITTEST.join(" "),
    RUNNER_TEMP: temp,
    GITHUB_STEP_SUMMARY: join(temp, "summary.md"),
  };
  const { steps } = parse(read(checkout, "examples/ci/suggest-a-fix.yml")).jobs.test;
  const { run } = steps.find(({ name }) => name === "Suggest a fix");
  await promisify(execFile)("bash", ["-e", "-c", run], {
    cwd,
    env: { ...env, ...runner, PATH: `${temp}:${env.PATH}` },
  });

  expect(read(temp, "summary.md")).toMatch(
    /^## Reflexion: solved\n[\s\S]*replaying a lesson[\s\S]*```diff\n[\s\S]*\+ +return time\.perf_counter/,
  );
  expect(git(cwd, "status", "--porcelain")).toBe("");
  git(cwd, "apply", join(temp, "fix.patch"));
  expect(read(cwd, "watch.py")).toBe(clockFix("watch")["watch.py"]);
});
