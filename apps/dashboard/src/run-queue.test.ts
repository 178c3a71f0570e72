import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dashboardOf, heldReply } from "../../../test/support/dashboard.ts";
import { read, repository } from "../../../test/support/folders.ts";
import { clockFix, clockProject, UNITTEST } from "../../../test/support/projects.ts";
import { replyWith } from "../../../test/support/server.ts";
import { ROLES, user } from "../../../test/support/user.ts";

const JOB = { task: "Write double(n).", tests: "from solution import double\nassert double(2) == 4\n" };
const DOUBLE = "```python\ndef double(n):\n    return 2 * n\n```";
const PATIENTLY = { timeout: 60_000, interval: 100 };

async function serving(replies, ...flags) {
  const dashboard = await dashboardOf(await user({ coder: replies }), "--allow-runs", ...ROLES, ...flags);
  const show = async (id) => (await dashboard.call(`GET /api/runs/${id}`)).json;
  return { ...dashboard, show, submit: (job = JOB) => dashboard.call("POST /api/runs", job) };
}

test("a fix that is waited for gives its diff, and leaves the project alone", async () => {
  const { call } = await serving([replyWith(clockFix("timer"))]);
  const directory = repository(clockProject("timer"));
  const { status, json } = await call("POST /api/runs?wait=true", { directory, command: UNITTEST });
  expect([status, json.outcome, json.applied]).toEqual([200, "solved", false]);
  expect(json.diff).toContain("+    return time.perf_counter()");
  expect(read(directory, "timer.py")).toBe(clockProject("timer")["timer.py"]);

  const misspelt = await call("POST /api/runs", { ...JOB, model: "agent:true" });
  expect([misspelt.status, misspelt.json.error.message]).toEqual([400, expect.stringContaining('"model"')]);
  const nowhere = await call("POST /api/runs", { directory: `${directory}/absent`, command: UNITTEST });
  expect([nowhere.status, nowhere.json.error.message]).toEqual([400, expect.stringContaining("absent")]);
});

test("jobs take turns in a bounded queue, and can be polled and cancelled", async () => {
  const held = heldReply(DOUBLE);
  const { call, submit, show } = await serving([held.reply, DOUBLE], "--jobs", "1", "--backlog", "2");
  const [first, second, third, fourth] = [await submit(), await submit(), await submit(), await submit()];
  expect([first, second, third, fourth].map(({ status, json }) => [status, json.outcome ?? json.error.code])).toEqual([
    [202, "running"],
    [202, "queued"],
    [202, "queued"],
    [429, "queue-full"],
  ]);

  expect((await call(`POST /api/runs/${second.json.id}/cancel`)).json.outcome).toBe("cancelled");
  const impossible = await submit({ directory: `${repository()}/absent`, command: UNITTEST });
  expect(impossible.status).toBe(202);

  await held.asked;
  expect((await show(third.json.id)).outcome).toBe("queued");
  expect((await call(`POST /api/runs/${first.json.id.slice(0, 6)}/cancel`)).json).toMatchObject({
    outcome: "cancelled",
  });
  const solved = { id: third.json.id, outcome: "solved", code: expect.stringContaining("2 * n") };
  await expect.poll(() => show(third.json.id), PATIENTLY).toMatchObject(solved);
  await expect.poll(() => show(impossible.json.id), PATIENTLY).toMatchObject({ outcome: "blocked" });
  expect((await call("GET /api/runs")).json.runs.map(({ outcome }) => outcome)).toEqual(["solved", "cancelled"]);
  expect((await call("POST /api/runs/absent/cancel")).status).toBe(404);
});

test("a run is cancelled when its caller hangs up, and when the server stops", async () => {
  const [abandoned, interrupted] = [heldReply(DOUBLE), heldReply(DOUBLE)];
  const { call, show, child } = await serving([abandoned.reply, interrupted.reply]);
  const caller = new AbortController();
  call("POST /api/runs?wait=true", JOB, { signal: caller.signal }).catch(() => {});
  await abandoned.asked;
  caller.abort();
  await expect.poll(async () => (await show("last")).outcome, PATIENTLY).toBe("cancelled");

  const waiting = call("POST /api/runs?wait=true", JOB);
  await interrupted.asked;
  const exit = once(child, "exit");
  child.kill("SIGTERM");
  expect((await waiting).json.outcome).toBe("cancelled");
  expect(await exit).toEqual([0, null]);
});

test("the task in the n8n workflow is a job that can be solved", async () => {
  const workflow = JSON.parse(readFileSync(new URL("../../../examples/n8n/workflow.json", import.meta.url), "utf8"));
  const { assignments } = workflow.nodes.find(({ name }) => name === "The task").parameters.assignments;
  const { server, ...job } = Object.fromEntries(assignments.map(({ name, value }) => [name, value]));
  const slugify = 'import re\n\ndef slugify(title):\n    return "-".join(re.findall(r"\\w+", title.lower()))';
  const { call } = await serving([replyWith({ "solution.py": slugify })]);
  expect((await call("POST /api/runs?wait=true", job)).json).toMatchObject({ outcome: "solved", evidence: "tests" });
});

test("a job takes the options of a fix, and a bad one is named", async () => {
  const me = await user({ coder: [replyWith(clockFix("timer"))] });
  const { call } = await dashboardOf(me, "--allow-runs", ...ROLES);
  const job = { directory: repository(clockProject("timer")), command: UNITTEST };
  const options = { acceptGuesses: true, partial: true, context: 4000, replyTokens: 300, failOn: ["overfitting"] };
  expect((await call("POST /api/runs?wait=true", { ...job, ...options })).json).toMatchObject({
    outcome: "solved",
    applied: false,
  });
  const { max_tokens, max_completion_tokens } = me.models.requests.find(({ model }) => model === "coder");
  expect(max_completion_tokens ?? max_tokens).toBe(300);
  const refused = await call("POST /api/runs", { ...job, failOn: ["weather"] });
  expect([refused.status, refused.json.error.message]).toEqual([400, expect.stringContaining("failOn")]);
});
