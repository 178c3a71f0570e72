import { expect, test } from "vitest";
import { repository } from "./support/folders.ts";
import { clockFix, clockProject, INITIALS, INITIALS_RIGHT, NODE_TEST, UNITTEST } from "./support/projects.ts";
import { replyWith } from "./support/server.ts";
import { user } from "./support/user.ts";

test("a confirmed fix is recalled in the next project", async () => {
  const { fix, reflexion, models } = await user({
    coder: [replyWith(clockFix("timer"), "time.clock was removed."), replyWith(clockFix("watch"))],
  });
  const [lesson] = (await fix(repository(clockProject("timer")), UNITTEST)).json.lessons.learned;
  const { lessons } = (await reflexion("/", "vault", "list", "--json")).json;
  expect(lessons).toMatchObject([{ id: lesson, origin: "verified", cause: "time.clock was removed." }]);

  // No rewrite can reach a name that is looked up as a string, so the lesson goes to the coder.
  const indirect = clockProject("watch")["watch.py"].replace("time.clock", 'getattr(time, "clo" + "ck")');
  const { json } = await fix(repository({ ...clockProject("watch"), "watch.py": indirect }), UNITTEST);
  expect(json.lessons.recalled).toEqual([lesson]);
  expect(models.prompts("coder")[1]).toContain("+    return time.perf_counter()");
});

test("what was tried in vain is recalled too", async () => {
  const useless = { "timer.py": `${clockProject("timer")["timer.py"]}VERSION = 2\n` };
  const { fix, models } = await user({
    coder: [replyWith(useless, "The version is missing."), replyWith(clockFix("watch"))],
  });
  await fix(repository(clockProject("timer")), UNITTEST, "--attempts", "1");
  await fix(repository(clockProject("watch")), UNITTEST);
  expect(models.prompts("coder")[1]).toMatch(/did not help:\n- The version is missing\./);
});

test("a failed assertion teaches only its own project", async () => {
  const { fix } = await user({ coder: [replyWith(INITIALS_RIGHT)] });
  const root = repository(INITIALS);
  const { learned } = (await fix(root, NODE_TEST, "--dry-run")).json.lessons;
  expect((await fix(root, NODE_TEST, "--dry-run")).json.lessons.recalled).toEqual(learned);
  expect((await fix(repository(INITIALS), NODE_TEST)).json.lessons.recalled).toEqual([]);
});

test("--no-vault neither recalls nor learns", async () => {
  const { fix } = await user({ coder: [replyWith(clockFix("timer"))] });
  await fix(repository(clockProject("timer")), UNITTEST);
  const { json } = await fix(repository(clockProject("timer")), UNITTEST, "--no-vault");
  expect(json.lessons).toEqual({ recalled: [], learned: [] });
});

test("with no model, fix still diagnoses and records", async () => {
  const { reflexion } = await user();
  const root = repository(clockProject("timer"));
  const { code, json } = await reflexion(root, "fix", "--json", "--model", "none", "--", ...UNITTEST);
  expect(code).toBe(1);
  expect(json.failure).toMatchObject({ category: "name", type: "AttributeError", file: "timer.py", line: 5 });
  expect((await reflexion(root, "runs", "show", "last")).stdout).toContain("no attribute 'clock'");
});
