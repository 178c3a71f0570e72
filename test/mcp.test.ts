import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { read, repository, write } from "./support/folders.ts";
import { clockFix, clockProject, UNITTEST } from "./support/projects.ts";
import { PROGRAM, user } from "./support/user.ts";

const ERROR = "AttributeError: module 'time' has no attribute 'clock'";

/** The SDK's client, which checks each answer against the tool's output schema. */
async function connect(...flags) {
  const { env, home } = await user();
  delete env.GROQ_API_KEY;
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [PROGRAM, "mcp", ...flags], env, cwd: home }),
  );
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = (name, input) => client.callTool({ name, arguments: input });
  return { home, tools, call, answer: async (name, input) => (await call(name, input)).structuredContent };
}

test("an agent reports, recalls, searches and reads a lesson, and can execute nothing", async () => {
  const { tools, call, answer } = await connect();
  expect(tools.map(({ name }) => name).sort()).toEqual([
    "get_lesson",
    "recall_failure",
    "report_lesson",
    "search_lessons",
  ]);
  expect(tools.filter(({ outputSchema }) => !outputSchema)).toEqual([]);

  const { id, origin } = await answer("report_lesson", { output: ERROR, advice: "Use time.perf_counter." });
  expect(origin).toBe("reported");
  const recalled = await answer("recall_failure", { output: `${"noise\n".repeat(5000)}${ERROR}` });
  expect(recalled).toMatchObject({ failure: { category: "name" }, matches: [{ id }] });
  expect(JSON.stringify(recalled).length).toBeLessThan(1000);
  expect(await answer("search_lessons", { query: "clock" })).toMatchObject({ total: 1, lessons: [{ id }] });

  const mistakes = [
    ["get_lesson", { id: "absent" }],
    ["recall_failure", { output: 5 }],
    ["fix_command", { command: "true" }],
  ];
  for (const [name, input] of mistakes) expect((await call(name, input)).isError).toBe(true);
  expect((await answer("get_lesson", { id })).advice).toBe("Use time.perf_counter.");
});

test("every schema is JSON Schema 2020-12, and an argument with a default is optional", async () => {
  const { tools } = await connect("--allow-runs");
  const dialects = tools.flatMap(({ inputSchema, outputSchema }) => [inputSchema.$schema, outputSchema.$schema]);
  expect(dialects).toEqual(Array(12).fill("https://json-schema.org/draft/2020-12/schema"));
  expect(tools.find(({ name }) => name === "search_lessons")).toMatchObject({
    annotations: { readOnlyHint: true },
    inputSchema: { required: ["query"] },
  });
});

test("a message past the limit ends the server with the cause", async () => {
  const { start, home } = await user();
  const { code, stderr } = await start(home, ["mcp"], "x".repeat(11 * 2 ** 20)).result;
  expect(code).toBe(2);
  expect(stderr).toContain("over 10 MiB");
});

test("an agent's own fix becomes a verified lesson, which fix_command replays elsewhere", async () => {
  const { answer } = await connect("--allow-runs");
  const directory = repository(clockProject("timer"));
  expect(await answer("check_command", { command: UNITTEST, directory })).toMatchObject({
    passed: false,
    failure: { file: "timer.py" },
  });
  write(directory, clockFix("timer"));
  const { learned } = await answer("check_command", { command: UNITTEST, directory });
  expect((await answer("get_lesson", { id: learned[0] })).origin).toBe("verified");

  const other = repository(clockProject("watch"));
  expect(await answer("fix_command", { command: UNITTEST.join(" "), directory: other })).toMatchObject({
    solvedBy: "replay",
    modelCalls: 0,
  });
  expect(read(other, "watch.py")).toBe(clockFix("watch")["watch.py"]);
});

test("of another project's lesson an agent gets the changed lines, and of a private one nothing", async () => {
  const { answer, call, home } = await connect("--allow-runs");
  const directory = repository(clockProject("timer"));
  await answer("check_command", { command: UNITTEST, directory });
  write(directory, clockFix("timer"));
  const [id] = (await answer("check_command", { command: UNITTEST, directory })).learned;
  const { diff } = await answer("get_lesson", { id });
  expect([diff.includes("perf_counter"), diff.includes("def now")]).toEqual([true, false]);
  expect((await answer("search_lessons", { query: "why has time no clock any more" })).total).toBe(1);

  write(home, { "config.json": JSON.stringify({ projects: { [directory]: { private: true } } }) });
  expect(await answer("search_lessons", { query: "clock" })).toEqual({ total: 0, lessons: [] });
  expect((await call("get_lesson", { id })).isError).toBe(true);
});

test("fix_command only suggests another project's decision, until it is told to accept it", async () => {
  const { answer } = await connect("--allow-runs");
  const command = ["python3", "app.py"];
  const teacher = repository({ "app.py": 'import random\n\nprint(random.sample({"a", "b"}, 1))\n' });
  await answer("check_command", { command, directory: teacher });
  write(teacher, { "app.py": 'import random\n\nprint(random.sample(sorted({"a", "b"}), 1))\n' });
  await answer("check_command", { command, directory: teacher });

  const directory = repository({ "app.py": "import random\n\nseats = {1, 2}\nprint(random.sample(seats, 1))\n" });
  expect(await answer("fix_command", { command, directory })).toMatchObject({
    outcome: "suggested",
    applied: false,
    steps: [{ kind: "decision", needsWord: expect.stringContaining("another project") }],
  });
  await answer("fix_command", { command, directory, acceptGuesses: true, partial: true, failOn: ["deprecation"] });
  expect(read(directory, "app.py")).toContain("sorted(seats)");
});
