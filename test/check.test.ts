import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";

import { expect, onTestFinished, test, vi } from "vitest";
import { commandLine } from "../packages/core/src/quoting.ts";
import { folder, git, repository, write } from "./support/folders.ts";
import { needs } from "./support/tools.ts";
import { PROGRAM, user } from "./support/user.ts";

const check = (line) => commandLine([process.execPath, PROGRAM, "check", "--", line]);

test("input, both streams and the exit code pass through", async () => {
  const { start } = await user();
  const { result } = start(folder(), ["check", "--", "cat; echo warned > /dev/stderr; exit 7"], "typed\n");
  expect(await result).toMatchObject({ code: 7, stdout: "typed\n", stderr: "warned\n" });
});

test("with --json the command's output goes to standard error", async () => {
  const { reflexion } = await user();
  const { json, stderr } = await reflexion(folder(), "check", "--json", "--", "echo", "$HOME; --json");
  expect(json).toMatchObject({ version: 1, passed: true, exitCode: 0, failure: null, learned: [] });
  expect(stderr).toBe("$HOME; --json\n");
});

test("a failure is recorded and its fix learned while the output is piped", async () => {
  const { reflexion } = await user();
  const root = folder({ "app.mjs": "console.log(__dirname);\n" });
  expect((await reflexion(root, "check", "--", "node", "app.mjs")).stderr).toMatch(/reflexion: ReferenceError/);
  expect((await reflexion(root, "vault", "failures", "--json")).json.total).toBe(1);
  write(root, { "app.mjs": "console.log(import.meta.dirname);\n" });
  expect((await reflexion(root, "check", "--", "node", "app.mjs")).stderr).toMatch(/reflexion: learned/);
});

test("a pass whose change holds more than its failure explains gives the learn command that finds the rest", async () => {
  const { reflexion } = await user();
  const check = async (root) => (await reflexion(root, "check", "--json", "--", "node", "app.mjs")).json;
  const app = (...lines) => ({ "app.mjs": lines.map((line) => `console.log(${line});\n\n`).join("") });
  const [whole, single] = [repository(app("__dirname", "[3].last()")), repository(app("__dirname"))];
  await Promise.all([check(whole), check(single)]);
  write(single, app("import.meta.dirname"));
  expect((await check(single)).notes).toEqual([]);

  write(whole, app("import.meta.dirname", "[3].at(-1)"));
  git(whole, "commit", "-qam", "Migrate");
  const [, command] = (await check(whole)).notes[0].split(": reflexion ");
  expect((await reflexion(whole, ...command.split(" "))).stdout).toContain("2 lessons");
});

test("a hook exits with 0 and prints nothing, whatever it is given", async () => {
  const { start } = await user();
  for (const args of [["claude"], ["cursor"], ["codex", "--unknown"]]) {
    expect(await start(folder(), ["hook", ...args], "{").result).toMatchObject({ code: 0, stdout: "", stderr: "" });
  }
});

test("a missing program ends as it does in a shell", async () => {
  const { reflexion } = await user();
  const { code, stderr } = await reflexion(folder(), "check", "--", "no-such-program");
  expect([code, stderr]).toEqual([127, expect.stringContaining("no-such-program was not found")]);
});

test("a slow reader gets every byte, and one that leaves ends the command", async () => {
  const { env } = await user();
  const shell = (line) => spawnSync("sh", ["-c", line], { cwd: folder(), env, encoding: "utf8" }).stdout.trim();
  expect(shell(`${check("head -c 150000 /dev/zero")} | (sleep 1; wc -c)`)).toBe("150000");
  expect(shell(`${check("yes again")} | head -n 1`)).toBe("again");
});

test("a signal is the command's to answer", async () => {
  const { start } = await user();
  const { child, result } = start(folder(), [
    "check",
    "--",
    "trap 'exit 5' TERM; echo ready; while :; do sleep 0.1; done",
  ]);
  await once(child.stdout, "readable");
  child.kill("SIGTERM");
  expect((await result).code).toBe(5);
});

test("in a terminal the command has a terminal, and hears Ctrl-C", async (context) => {
  needs(context, "script", "--version");
  const { env } = await user();
  const line =
    "trap 'echo cleaned; exit 5' INT; test -t 0 -a -t 1 -a -t 2 && echo ready || exit; while :; do sleep 0.1; done";
  const terminal = spawn("script", ["-qec", `exec ${check(line)}`, "/dev/null"], { cwd: folder(), env });
  await once(terminal.stdout, "readable");
  terminal.stdin.write("\x03");
  const [screen, [code]] = await Promise.all([text(terminal.stdout), once(terminal, "exit")]);
  expect([code, screen]).toEqual([5, expect.stringMatching(/ready.*cleaned/s)]);
});

/** Runs a shell line on a terminal, types each answer once its prompt has shown, and gives the screen. */
async function atTerminal(context, line, answers, files = {}) {
  needs(context, "script", "--version");
  const env = { ...(await user()).env, TERM: "xterm" };
  const terminal = spawn("script", ["-qec", `stty rows 24 cols 80; ${line}`, "/dev/null"], { cwd: folder(files), env });
  onTestFinished(() => void terminal.kill("SIGKILL"));
  const closed = once(terminal, "close");
  let screen = "";
  terminal.stdout.on("data", (bytes) => (screen += bytes));
  for (const [prompt, answer] of Object.entries(answers)) {
    await vi.waitFor(() => expect(screen).toContain(prompt), 30_000);
    terminal.stdin.write(answer);
  }
  await closed;
  return screen;
}

test("what is typed ahead is left for the shell, and what is asked for reaches the command", async (context) => {
  const command = 'echo ready; read -r one; read -r two < /dev/tty; echo "[$one $two] $(stty size <&2)"';
  const line = `${check(command)}; read -r rest; echo "shell got $rest"`;
  const screen = await atTerminal(context, line, { ready: "first\nsecond\nahead\n" });
  expect(screen).toMatch(/\[first second\] 24 80\r\n.*shell got ahead/s);
});

test.for([
  [
    "a pager",
    "os.open(os.ttyname(2), os.O_RDONLY)",
    "m = termios.tcgetattr(2); m[3] &= ~termios.ICANON; termios.tcsetattr(2, 0, m)",
  ],
  ["curses", "0", "curses.initscr(); curses.cbreak()"],
])("%s gets single keys, and the terminal is left as it was", async ([, keyboard, setUp], context) => {
  needs(context, "python3", "-c", "import curses");
  const program = `import curses, os, termios\n${setUp}\nos.write(1, b"ready")\nos.write(1, b"got " + os.read(${keyboard}, 1))`;
  const line = `before=$(stty -g); ${check("python3 keys.py")}; test "$before" = "$(stty -g)" && echo restored`;
  expect(await atTerminal(context, line, { ready: "q" }, { "keys.py": program })).toMatch(/got q.*restored/s);
});

test("the demo mends an upgrade, replays its lesson, and leaves the user's vault alone", async () => {
  const { reflexion, home, models } = await user();
  const { code, stdout } = await reflexion(folder(), "demo");
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining('+  const folder = path.resolve(import.meta.dirname, "../posts");'),
  ]);
  expect(stdout).toContain("collections.abc.MutableSequence");
  expect(stdout).not.toMatch(/\+export const FEATURED|\+TITLE/);
  expect(readdirSync(home)).toEqual([]);
  expect(models.prompts("coder")).toEqual([]);
});
