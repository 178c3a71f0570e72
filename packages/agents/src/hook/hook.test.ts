import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { open } from "@reflexion/engine";
import { describe, expect, onTestFinished, test } from "vitest";
import { folder, read, repository, write } from "../../../../test/support/folders.ts";
import { clockFix, clockProject } from "../../../../test/support/projects.ts";
import { hook } from "./hook.ts";

/** As each agent's own program sends them. */
const EVENTS = {
  claude: (code, output) =>
    code
      ? { hook_event_name: "PostToolUseFailure", tool_name: "Bash", error: `Exit code ${code}\n${output}` }
      : { hook_event_name: "PostToolUse", tool_name: "Bash", tool_response: { stdout: output, stderr: "" } },
  codex: (_, output) => ({ hook_event_name: "PostToolUse", tool_name: "Bash", tool_response: output }),
  gemini: (code, output) => ({
    hook_event_name: "AfterTool",
    tool_name: "run_shell_command",
    tool_response: {
      llmContent: `<untrusted_context>\nOutput: ${output}${code ? `\nExit Code: ${code}` : ""}\nProcess Group PGID: 7\n</untrusted_context>`,
    },
  }),
};
const TESTS = "python3 -B -m unittest";

async function agentNamed(agent) {
  const home = folder({}, "home");
  const env = { ...process.env, REFLEXION_HOME: home, REFLEXION_STARTERS: "off" };
  const reflexion = await open({ cwd: home, env });
  onTestFinished(reflexion.close);
  const send = (text) => hook(agent, [Buffer.from(text)], env, 600);
  /** Gives what the agent is told, or "". */
  async function run(cwd, command, more = {}) {
    const { status, stdout } = spawnSync("sh", ["-c", `(${command}) 2>&1`], { cwd, encoding: "utf8" });
    const event = { ...EVENTS[agent](status, stdout.trimEnd()), cwd, tool_input: { command }, ...more };
    const answer = await send(JSON.stringify(event));
    return answer && JSON.parse(answer).hookSpecificOutput.additionalContext;
  }
  const diffs = async () => (await reflexion.listLessons()).lessons.map(({ diff }) => diff);
  return { home, reflexion, send, run, diffs };
}

describe.for(Object.keys(EVENTS))("%s", (name) => {
  test("a fix behind a pipe is learned, and reaches another project without the lines around it", async () => {
    const { run, diffs } = await agentNamed(name);
    const root = repository(clockProject("timer"));
    expect(await run(root, `${TESTS} 2>&1 | tail -30`)).toBe("");
    write(root, clockFix("timer"));
    expect(await run(folder(), `cd ${root} && ${TESTS} -v`)).toBe("");
    expect(await diffs()).toEqual([expect.stringContaining("perf_counter")]);

    const [, quoted] = (await run(repository(clockProject("watch")), TESTS)).split("\n");
    expect(JSON.parse(quoted).lesson).toMatchObject({ origin: "verified", diff: expect.stringMatching(/^-.*\n\+.*$/) });
  });

  test("a failing grep and an old log are no failures", async () => {
    const { run, reflexion } = await agentNamed(name);
    const root = repository(clockProject("timer"));
    spawnSync("sh", ["-c", `${TESTS} 2> old.log`], { cwd: root });
    for (const line of ["grep absent old.log", "cat old.log", "cat old.log; false"]) await run(root, line);
    expect((await reflexion.listFailures()).total).toBe(0);
  });
});

test.for([
  ["its summary was cut off", `${TESTS} 2>&1 | head -1`],
  ["its output was dropped", `${TESTS} >/dev/null 2>&1 || true`],
  ["it was given another variable", `MODE=new ${TESTS}`],
  ["it ran no test", `${TESTS} -k absent`],
])("a run teaches nothing if %s, and the real pass still does", async ([, line]) => {
  const { run, diffs } = await agentNamed("claude");
  const root = repository(clockProject("timer"));
  await run(root, TESTS);
  write(root, clockFix("timer"));
  await run(root, line);
  expect(await diffs()).toEqual([]);
  await run(root, TESTS);
  expect(await diffs()).toHaveLength(1);
});

test.for([
  ["claude", 1],
  ["codex", 0],
])("a script with no runner's words teaches %s %i lessons", async ([name, lessons]) => {
  const { run, diffs, reflexion } = await agentNamed(name);
  const root = repository({ "app.mjs": "console.log(__dirname);\n" });
  await run(root, "node app.mjs");
  write(root, { "app.mjs": "console.log(import.meta.dirname);\n" });
  await run(root, "node app.mjs");
  expect([(await reflexion.listFailures()).total, (await diffs()).length]).toEqual([1, lessons]);
});

test("an edit that left the failure in its place is told as tried in vain", async () => {
  const { run } = await agentNamed("claude");
  const root = repository(clockProject("timer"));
  await run(root, TESTS);
  write(root, { "timer.py": read(root, "timer.py").replace("time.clock()", "float(time.clock())") });
  expect(await run(root, TESTS)).toMatch(/"triedInVain":\[".*float/);
});

test("Claude Code's folder is where the line ended, even if that has a folder of the same name", async () => {
  const { run, diffs } = await agentNamed("claude");
  const inApp = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`app/${path}`, text]));
  const root = repository(inApp({ ...clockProject("timer"), "app/notes.txt": "" }));
  await run(root, `cd app && ${TESTS}`);
  write(root, inApp(clockFix("timer")));
  await run(root, `cd app && ${TESTS}`, { cwd: join(root, "app") });
  expect(await diffs()).toHaveLength(1);
});

test("a private project's lesson reaches no agent in another", async () => {
  const { run, diffs, home } = await agentNamed("claude");
  const root = repository(clockProject("timer"));
  write(home, { "config.json": JSON.stringify({ projects: { [root]: { private: true } } }) });
  await run(root, TESTS);
  write(root, clockFix("timer"));
  await run(root, TESTS);
  expect(await diffs()).toHaveLength(1);
  expect(await run(repository(clockProject("watch")), TESTS)).toBe("");
});

test("bad input and a locked vault are silence and a line in the log", async () => {
  const { run, send, home, reflexion } = await agentNamed("claude");
  for (const text of ["token=hunter2", "null", '{"hook_event_name":"Stop"}']) expect(await send(text)).toBe("");

  await reflexion.listLessons();
  const program =
    "import sqlite3, sys\nc = sqlite3.connect(sys.argv[1])\nc.execute('begin immediate')\nprint()\ninput()";
  const locker = spawn("python3", ["-uc", program, join(home, "vault.db")]);
  onTestFinished(() => void locker.kill());
  await once(locker.stdout, "data");
  expect(await run(repository(clockProject("timer")), TESTS)).toBe("");

  const lines = read(home, "hooks/log").trim().split("\n");
  expect(lines.map((line) => line.replace(/^\S+ claude: /, ""))).toEqual([
    "The event is not JSON.",
    'Unknown event "".',
    'Unknown event "Stop".',
    expect.stringContaining("stayed locked"),
  ]);
});

test("an event that never ends is given up", async () => {
  const home = folder({}, "home");
  expect(await hook("codex", new PassThrough(), { REFLEXION_HOME: home }, 0.01)).toBe("");
  expect(read(home, "hooks/log")).toContain("Gave up");
});
