import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import {
  CLOCK_REPLY,
  clockJobs,
  freePort,
  jobFolder,
  MODEL,
  redis,
  resultsOf,
  solvers,
  until,
} from "./batch-support.ts";
import { read, write } from "./support/folders.ts";
import { clockFix, UNITTEST } from "./support/projects.ts";
import { needs } from "./support/tools.ts";
import { KEY, user } from "./support/user.ts";

const BATCH = ["batch", "jobs.jsonl"];

beforeEach((context) => {
  needs(context, "redis-server", "--version");
  needs(context, "bwrap", "--version");
});

/** Another machine, with its own vault and models. */
async function worker(server, replies, ...flags) {
  const machine = await user({ coder: replies });
  return { ...machine, ...machine.start(machine.home, ["worker", ...server.queue, ...MODEL, "--json", ...flags]) };
}

function everWritten({ data }) {
  const folder = join(data, "appendonlydir");
  return readdirSync(folder).reduce((text, name) => text + read(folder, name), "");
}

test.for(["Redis", "batch", "both"])("a restart of %s loses and repeats no result", async (restarted) => {
  const [server, me] = [await redis(), await user()];
  let answer;
  const held = new Promise((resolve) => {
    answer = () => resolve(CLOCK_REPLY);
  });
  const there = await worker(server, [() => held]);
  const [passing] = clockJobs(["passing"], clockFix("timer"));
  const cwd = jobFolder([passing, ...clockJobs(["a", "b"])]);
  const startBatch = () => me.start(cwd, [...BATCH, ...server.queue, "--jobs", "1"]);
  let batch = startBatch();

  await until(() => there.models.requests.length === 1);
  if (restarted !== "Redis") batch.child.kill("SIGKILL");
  if (restarted !== "batch") await server.kill();
  answer();
  if (restarted !== "batch") await server.start();
  if (restarted !== "Redis") batch = startBatch();

  const ended = await batch.result;
  expect(ended.code).toBe(0);
  expect(solvers(resultsOf(ended)).sort()).toEqual(["model", null, "replay"]);
  expect(there.models.requests).toHaveLength(1);
  there.child.kill("SIGTERM");
  const log = (await there.result).stdout.trim().split("\n");
  const passes = log.map((line) => JSON.parse(line)).filter(({ outcome }) => /solved|passing/.test(outcome));
  expect(passes.map(({ job }) => job).sort()).toEqual(["a", "b", "passing"]);
});

test("a stopped worker hands its job back, and what the next one learns comes home as imported", async () => {
  const [server, me] = [await redis(), await user()];
  const jobs = clockJobs(["a", "b"]);
  const withKey = { id: "key", repository: `file:///${KEY}/x`, command: UNITTEST };
  const cwd = jobFolder([...jobs, withKey]);
  const batch = me.start(cwd, [...BATCH, ...server.queue, "--apply"]);

  const first = await worker(server, [{ stall: true }], "--grace", "0");
  await until(() => first.models.requests.length === 1);
  first.child.kill("SIGTERM");
  expect(await first.result).toMatchObject({ code: 0, stdout: expect.stringContaining("handed-back") });

  await worker(server, [CLOCK_REPLY]);
  const results = resultsOf(await batch.result);
  expect(solvers(results).sort()).toEqual(["model", "replay", undefined]);
  expect(results.key.error.code).toBe("holds-secret");
  for (const { directory } of jobs) expect(read(directory, "timer.py")).toBe(clockFix("timer")["timer.py"]);
  const { lessons } = (await me.reflexion(cwd, "vault", "list", "--json")).json;
  expect(lessons).toMatchObject([{ origin: "imported", trusted: false }]);
  expect(everWritten(server)).toContain("perf_counter");
  expect(everWritten(server)).not.toContain(KEY);
});

test("a trusted lesson travels with a job, and a private one never does", async () => {
  const [server, me] = [await redis(), await user({ coder: [CLOCK_REPLY] })];
  const [teacher, pupil] = clockJobs(["teacher", "pupil"]);
  expect((await me.fix(teacher.directory, UNITTEST)).code).toBe(0);
  await worker(server, [], "--model", "none");
  const runBatch = async () => resultsOf(await me.reflexion(jobFolder([pupil]), ...BATCH, ...server.queue)).pupil;

  write(teacher.directory, { "reflexion.json": '{"private": true}' });
  expect(await runBatch()).toMatchObject({ outcome: "exhausted" });
  expect(everWritten(server)).not.toContain("perf_counter");

  write(teacher.directory, { "reflexion.json": "{}" });
  expect((await me.reflexion(teacher.directory, "vault", "export")).stdout).toContain("perf_counter");
  expect(await runBatch()).toMatchObject({ solvedBy: "replay", modelCalls: 0 });
});

test("an unreachable Redis is named without its password, and a worker will not do without isolation", async () => {
  const { reflexion, env } = await user();
  const cwd = jobFolder(clockJobs(["a"]));
  const address = `127.0.0.1:${await freePort()}`;
  const queue = ["--queue", `redis://:hunter2@${address}`];
  for (const command of [BATCH, ["worker"]]) {
    const { code, stderr } = await reflexion(cwd, ...command, ...queue);
    expect([code, stderr]).toEqual([3, expect.stringContaining(`redis://${address} cannot be reached`)]);
    expect(stderr).not.toContain("hunter2");
  }
  expect((await reflexion(cwd, "worker", ...queue, "--sandbox", "process")).code).toBe(2);
  env.PATH = cwd;
  expect(await reflexion(cwd, "worker", ...queue)).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/Isolation/),
  });
});
