import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { folder, read } from "./support/folders.ts";
import { clockFix, clockProject, UNITTEST } from "./support/projects.ts";
import { replyWith } from "./support/server.ts";
import { user } from "./support/user.ts";

const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const block = (code) => `\`\`\`\n${code}\n\`\`\``;

const DOUBLE = {
  task_id: "Own/0",
  prompt: 'def double(n):\n    """\n    >>> double(2)\n    4\n    """\n',
  entry_point: "double",
  test: "def check(candidate):\n    assert candidate(4321) == 8642\n",
};
const doubling = (expression) => `def double(n):\n    return ${expression}`;

const RIGHT = doubling("2 * n");

/** Scores the solutions in this order, and gives the numbers of those that failed. */
async function failuresAmong(solutions, ...flags) {
  const tasks = solutions.map((_, number) => ({ ...DOUBLE, task_id: String(number) }));
  const root = folder({
    "tasks.jsonl.gz": gzipSync(jsonl(tasks)),
    "samples.jsonl": jsonl(solutions.map((solution, task_id) => ({ task_id, solution }))),
  });
  const { reflexion } = await user();
  const { json } = await reflexion(root, "bench", "tasks.jsonl.gz", "--samples", "samples.jsonl", "--json", ...flags);
  expect(json).toMatchObject({ version: 1, total: solutions.length, passed: solutions.length - json.failed.length });
  return json.failed.map(Number);
}

test("given solutions are scored, and one that exits early fails", async () => {
  const early = ["raise SystemExit(0)", "import os\nos._exit(0)"];
  expect(await failuresAmong([RIGHT, doubling("n * n"), ...early, ...Array(20).fill(RIGHT)])).toEqual([1, 2, 3]);
});

test("what one solution prints, writes or patches does not decide another's score", async () => {
  const messy = `import builtins\nbuiltins.abs = None\nopen("left", "w")\nprint("2 passed", flush=True)\n${RIGHT}`;
  const tidy = `import os\nassert not os.path.exists("left")\n${doubling("abs(2 * n)")}`;
  expect(await failuresAmong([messy, tidy, doubling("n")])).toEqual([2]);
});

test.each([
  ["never ends", "while True: pass", ["--timeout", "1"]],
  ["takes too much memory", "import time\nheld = b'x' * 2 ** 29\ntime.sleep(10)", ["--memory", "128"]],
])("a solution that %s fails, and those after it are still scored", async (_, harmful, flags) => {
  expect(await failuresAmong([RIGHT, `${harmful}\n${RIGHT}`, RIGHT, doubling("n")], ...flags)).toEqual([1, 3]);
});

test("strategies are told apart, hidden tests stay hidden, and a false pass is counted", async () => {
  // Wrong at first. Asked again it fits the example only; told what failed, it gets it right.
  const model = (prompt) => {
    if (prompt.includes("The check fails like this")) return block(doubling("n + n"));
    if (!prompt.includes("Write the whole of")) return "No more to add.";
    return block(doubling(models.requests.at(-1).temperature > 0.5 ? "n * n" : "n"));
  };
  const { reflexion, models } = await user({ any: [model] });
  const root = folder({ "<tasks>.jsonl": jsonl([DOUBLE]) });
  const { json } = await reflexion(
    root,
    "bench",
    "<tasks>.jsonl",
    "--model",
    "groq:any",
    "--jobs",
    "1",
    "--html",
    "page.html",
    "--json",
  );
  expect(json.strategies).toMatchObject([
    { strategy: "one-shot", passed: 0, total: 1, modelCalls: 1 },
    { strategy: "resample", passed: 0, falsePasses: 1 },
    { strategy: "reflexion", passed: 1, byRound: [{ passed: 0 }, { passed: 1 }], byCategory: { logic: { passed: 1 } } },
  ]);
  expect(json.strategies[2].interval[0]).toBeCloseTo(0.2065, 3);
  expect(json.pairs).toContainEqual({ strategy: "reflexion", against: "resample", wins: 1, losses: 0 });
  expect(models.requests.filter(({ prompt }) => prompt.includes("4321"))).toEqual([]);
  expect(read(root, "page.html")).toMatch(/&#60;tasks&#62;[\s\S]*<svg/);
});

test("strategies share the reply to one request, each is charged for it, and asking again is a new sample", async () => {
  const drafts = ["n", "n - 1", "n + n"];
  const model = (prompt) => (prompt.includes("Write the whole of") ? block(doubling(drafts.shift())) : "None.");
  const { reflexion } = await user({ any: [model] });
  const args = ["bench", "tasks.jsonl", "--model", "groq:any", "--strategy", "one-shot,resample", "--json"];
  const { json } = await reflexion(folder({ "tasks.jsonl": jsonl([DOUBLE]) }), ...args);
  expect(json.strategies).toMatchObject([{ passed: 0, modelCalls: 1 }, { passed: 1 }]);
  expect(json.strategies[1].byRound.map(({ passed }) => passed)).toEqual([0, 0, 1]);
});

const clockCase = (name) => ({
  id: name,
  family: "clock",
  command: UNITTEST,
  files: clockProject(name),
  fix: clockFix(name),
});
const mendClock = (prompt) => replyWith(clockFix(prompt.includes("timer.py") ? "timer" : "watch"));

test("a vault learns from the model's own pass, a taught one needs no call, and neither is the user's", async () => {
  const { reflexion } = await user({ any: [mendClock] });
  const root = folder({ "cases.jsonl": jsonl(["timer", "watch"].map(clockCase)) });
  const bench = ["bench", "cases.jsonl", "--model", "groq:any", "--strategy", "reflexion+vault,reflexion+taught"];
  const { json } = await reflexion(root, ...bench, "--json");
  expect(json.strategies).toMatchObject([
    { passed: 2, replayed: 1, modelCalls: 1 },
    { passed: 2, replayed: 2, modelCalls: 0 },
  ]);
  const table = (await reflexion(root, ...bench)).stdout;
  expect(table).toMatch(/False passes +Replayed +By round/);
  expect(table).toMatch(/reflexion\+vault +2 of 2 +100% \(\S+\) +0 +1 +1\/1/);
  expect((await reflexion(root, "vault", "list", "--json")).json.total).toBe(0);
});

test("a killed bench resumes, and a provider's fault is neither a failure nor final", async () => {
  const badKey = { status: 401, error: { code: "invalid_api_key" } };
  const { start, reflexion, models, env } = await user({ any: [mendClock, { stall: true }, badKey, mendClock] });
  env.TMPDIR = folder();
  const file = join(folder({ "cases.jsonl": jsonl(["timer", "watch"].map(clockCase)) }), "cases.jsonl");
  const args = ["bench", file, "--model", "groq:any", "--strategy", "one-shot", "--jobs", "1", "--json"];
  const { child, result } = start("/", args);
  await vi.waitUntil(() => models.requests.length === 2, 100_000);
  child.kill("SIGKILL");
  await result;
  expect((await reflexion("/", ...args)).json.strategies).toMatchObject([{ passed: 1, total: 1, providerFaults: 1 }]);
  expect((await reflexion("/", ...args)).json.strategies).toMatchObject([{ passed: 2, total: 2, providerFaults: 0 }]);
  expect(models.requests).toHaveLength(4);
});

test.for([
  ['{"question": "?"}\n', "line 1: this is in no known format"],
  [`${jsonl([DOUBLE])}\n{"task_id": "Own/1", "entry_point": 5}\n`, "line 3: this is no record of HumanEval"],
  [`${jsonl([DOUBLE])}{oops\n`, "line 2: this is not JSON"],
])("a bad file names its line and the formats", async ([text, words]) => {
  const { reflexion } = await user();
  const { code, json } = await reflexion(folder({ "bad.jsonl": text }), "bench", "bad.jsonl", "--json");
  expect([code, json.error.message, json.error.hint]).toEqual([
    2,
    expect.stringContaining(words),
    expect.stringContaining("QuixBugs"),
  ]);
});
