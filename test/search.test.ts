import { expect, test, vi } from "vitest";
import { folder, read, repository, write } from "./support/folders.ts";
import { INITIALS, INITIALS_HALF, INITIALS_RIGHT, initials, initialsWrong, NODE_TEST } from "./support/projects.ts";
import { replyWith } from "./support/server.ts";
import { needs } from "./support/tools.ts";
import { ROLES, user } from "./support/user.ts";

const block = (code) => `\`\`\`\n${code}\n\`\`\``;
const RIGHT = replyWith(INITIALS_RIGHT);
const REVIEWED = ["--evaluator", "groq:evaluator"];
const ruling = (approved) => JSON.stringify({ approved, reason: "It knows the answers by heart." });

test("a question in plain words finds its lesson first, and one about nothing known finds none", async () => {
  const { reflexion, env } = await user();
  env.REFLEXION_STARTERS = "on";
  const search = async (words) => (await reflexion(folder(), "vault", "search", "--json", words)).json.lessons;
  for (const question of ["how do I add a row to a dataframe now", "adding rows to dataframes"]) {
    expect((await search(question))[0].failure.message).toContain("'DataFrame' object has no attribute 'append'");
  }
  expect(await search("how do I moor a zeppelin")).toEqual([]);
});

test("a veto sends the coder back to the starting files, with the reason", async () => {
  const byHeart = initials('return name === "north west" ? "NW" : "GC";');
  const { fix, models } = await user({ coder: [replyWith(byHeart), RIGHT], evaluator: [ruling(false), ruling(true)] });
  const root = repository(INITIALS);
  const { json } = await fix(root, NODE_TEST, ...REVIEWED);
  expect(json).toMatchObject({ outcome: "solved", attempts: 2, usage: { evaluator: { modelCalls: 2 } } });
  expect(models.prompts("coder")[1]).toContain("by heart");
  expect(models.prompts("coder")[1]).toContain("return name[0];");
});

test("the evaluator names a failure that the rules cannot, and grants no pass", async () => {
  const { fix } = await user({ coder: ["No idea."], evaluator: ['{"category": "network", "approved": true}'] });
  const { json } = await fix(folder(), ["sh", "-c", "echo the wire is cut; exit 9"], ...REVIEWED);
  expect([json.outcome, json.failure.category]).toEqual(["exhausted", "network"]);
});

const SPREAD = "def spread(values):\n    ordered = sorted(values)\n    return ordered[-1] + ordered[0]";

test.for([
  ["asserts.py", "from solution import spread\nassert spread([6 * 7, 100 + 1]) == 59\n"],
  [
    "test_it.py",
    "from solution import spread\ndef test_it():\n    found = spread([6 * 7, 100 + 1])\n    assert found == 59\n",
  ],
])("the reflector sees Python's arguments, locals and result behind %s", async ([name, tests], context) => {
  if (name.startsWith("test_")) needs(context, "python3", "-m", "pytest", "--version");
  const { run, models } = await user({ coder: [block(SPREAD), block(SPREAD.replace("+", "-"))] });
  await run(folder({ [name]: tests }), "Write spread(values).", "--tests", name);
  expect(models.prompts("reflector")[0]).toMatch(
    /spread\(values=\[42, 101\]\) returned 143, with\n {4}ordered = \[42, 101\]/,
  );
});

test("the reflector sees JavaScript's locals under node --test", async () => {
  const wrong = initials('const words = name.split(" ").reverse();\n  return words[0][0];');
  const { fix, models } = await user({ coder: [replyWith(wrong), RIGHT] });
  await fix(repository(INITIALS), NODE_TEST);
  expect(models.prompts("reflector")[0]).toMatch(
    /returned 'C', with\n {4}name = 'Grand Central'\n {4}words = \[ 'Central', 'Grand' \]/,
  );
});

const DOUBLE = block("def double(n):\n    return 2 * n");
const WRONG_TEST = '{"reason": "Twice 3 is 6.", "wrong": true}';
const guesses = (...pairs) => block(pairs.map(([n, result]) => `assert double(${n}) == ${result}`).join("\n"));

test("a wrong generated test is dropped at no cost in attempts, and the result says so", async () => {
  const { run } = await user({ planner: [guesses([1, 2], [2, 4], [3, 7]), "Multiply.", WRONG_TEST], coder: [DOUBLE] });
  const { json, stderr } = await run(folder(), "Write double(n).");
  expect(json).toMatchObject({
    outcome: "solved",
    attempts: 1,
    droppedTests: [{ assertion: "assert double(3) == 7" }],
  });
  expect(stderr).toContain("looked wrong and was dropped");
});

test.for([
  ["half of the generated tests", "Write double(n).", guesses([1, 2], [3, 7])],
  ["an example from the task", "Write double(n), where double(3) == 7.", guesses([1, 2], [2, 4], [3, 6], [4, 8])],
])("%s can never be dropped", async ([, task, tests]) => {
  const { run } = await user({ planner: [tests, WRONG_TEST], coder: [DOUBLE] });
  const { json } = await run(folder(), task, "--attempts", "1");
  expect(json).toMatchObject({ outcome: "exhausted", droppedTests: [] });
});

test("a check that passes once and then fails is named as flaky", async () => {
  const mark = JSON.stringify(`${folder()}/passed-once`);
  const once = `import fs from "node:fs";\nfs.mkdirSync(${mark});\n${INITIALS_RIGHT["initials.mjs"]}`;
  const { fix } = await user({ coder: [replyWith({ "initials.mjs": once })] });
  const { json } = await fix(repository(INITIALS), NODE_TEST, "--attempts", "1", "--sandbox", "process");
  expect([json.outcome, json.changedFiles]).toEqual(["exhausted", []]);
  expect(json.failure.message).toContain("flaky");
});

test("a cycle back to an earlier answer restarts once, then ends as stuck", async () => {
  const [a, b] = [1, 2].map((number) => replyWith(initialsWrong(number)));
  const { fix, models } = await user({ coder: [a, b, a, b, a] });
  expect((await fix(repository(INITIALS), NODE_TEST, "--attempts", "9")).json).toMatchObject({
    outcome: "stuck",
    attempts: 2,
  });
  expect(models.prompts("coder")).toHaveLength(4);
});

test("a stopped run goes on from its best candidate, with a hint and another model", async () => {
  const { fix, reflexion, models } = await user({ coder: [replyWith(INITIALS_HALF)], stronger: [RIGHT] });
  const root = repository(INITIALS);
  const { id } = (await fix(root, NODE_TEST, "--attempts", "1")).json;
  const { json } = await reflexion(
    "/",
    "runs",
    "resume",
    id,
    "--json",
    "--model",
    "groq:stronger",
    "--hint",
    "use capitals",
  );
  expect(json).toMatchObject({ id, outcome: "solved", attempts: 2, applied: true });
  expect(models.prompts("stronger").at(-1)).toContain("use capitals");
  expect(models.prompts("stronger").at(-1)).toContain(INITIALS_HALF["initials.mjs"]);
  expect((await reflexion(root, "runs", "resume", "last", "--json")).json.error.code).toBe("not-resumable");
});

test("a killed run is resumed with the tests that it had written", async () => {
  const { start, reflexion, models, env } = await user({
    planner: [guesses([1, 2])],
    coder: [{ stall: true }, DOUBLE],
  });
  env.TMPDIR = folder();
  const root = folder();
  const { child, result } = start(root, ["run", "Write double(n).", ...ROLES]);
  await vi.waitUntil(() => models.prompts("coder").length > 0, 60_000);
  child.kill("SIGKILL");
  await result;
  expect((await reflexion(root, "runs", "resume", "last")).code).toBe(0);
  expect([models.prompts("planner").length, read(root, "solution.py")]).toEqual([
    2,
    "def double(n):\n    return 2 * n\n",
  ]);
});

test("resuming never overwrites an edit made since", async () => {
  const { fix, reflexion } = await user({ coder: [replyWith(INITIALS_HALF), RIGHT] });
  const root = repository(INITIALS);
  await fix(root, NODE_TEST, "--attempts", "1");
  write(root, initials("return 'mine';"));
  const { code, json } = await reflexion(root, "runs", "resume", "last", "--json");
  expect([code, json.reason]).toEqual([3, "initials.mjs has changed since this run stopped."]);
  expect(read(root, "initials.mjs")).toContain("mine");
});
