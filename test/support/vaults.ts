import { onTestFinished } from "vitest";
import { filesWith, workspaceOf } from "../../packages/core/src/index.ts";
import { memoryFor } from "../../packages/engine/src/memory/memory.ts";
import { currentProject } from "../../packages/engine/src/memory/project.ts";
import { open } from "../../packages/engine/src/open.ts";
import { fingerprints } from "../../packages/evaluator/src/pasted.ts";
import { redactorFor } from "../../packages/redact/src/index.ts";
import { folder } from "./folders.ts";

export function traceback(error, file = "/srv/app/main.py") {
  return `Traceback (most recent call last):\n  File "${file}", line 3, in <module>\n    start()\n${error}\n`;
}

export const CLOCK = traceback("AttributeError: module 'time' has no attribute 'clock'");

/** A rewrite that really runs: it puts this function of `time` for `clock`. */
export function clockTo(name) {
  const to = { path: ["time", name], via: { module: "time" } };
  const rule = { kind: "move", dialect: "python", rung: 0, told: "clock", from: ["time", "clock"], to };
  return { version: 1, before: "time.clock", after: `time.${name}`, rules: [rule] };
}

export const REWRITE = clockTo("perf_counter");

const USES_CLOCK = filesWith({ start: workspaceOf({ "main.py": "import time\n\nstart = time.clock()\n" }) });

export function diffOf(before, after, file = "main.py") {
  return `--- a/${file}\n+++ b/${file}\n@@ -3 +3 @@\n-${before}\n+${after}\n`;
}

export function draft(output = CLOCK, fields = {}) {
  const diff = diffOf("t = time.clock()", "t = time.perf_counter()");
  return { failure: fingerprints.read(output), cause: "", advice: "Use perf_counter.", diff, ...fields };
}

export const jsonl = (...lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

/** The engine in this process, on a vault of its own. `project` gives that vault as `check` sees it in a new project. */
export async function engine({ home = folder({}, "home"), cwd = folder(), env: extra = {} } = {}) {
  const env = { PATH: process.env.PATH, REFLEXION_STARTERS: "off", ...extra };
  const reflexion = await open({ home, cwd, env });
  onTestFinished(() => reflexion.close());

  async function project(name, files = {}) {
    const context = { home, env, cwd: folder(files, name), warn() {} };
    onTestFinished(() => context.vault?.close());
    const site = { directory: context.cwd, env };
    const memory = memoryFor(context, { project: await currentProject(context), site, redactor: redactorFor([env]) });
    return {
      ...memory,
      root: context.cwd,
      learn: (lesson) => memory.keep([lesson])[0],
      matchesOf: (failure) => memory.recall([failure])[0].matches,
      replays: (output = CLOCK) => editsBy(memory, output),
    };
  }
  const adviceFor = async (output) => (await reflexion.recall(output)).matches.map(({ advice }) => advice);
  return { ...reflexion, home, project, adviceFor };
}

/** What the vault would write for this error on the last line of a file that calls `time.clock()`. */
async function editsBy(memory, output) {
  const edits = [];
  const failure = fingerprints.read(output.replace("/srv/app/", ""));
  for await (const { origin, changes, confidence } of memory.source(failure, USES_CLOCK)) {
    edits.push({ id: origin.lessonId, kind: origin.kind, confidence, line: changes["main.py"].split("\n").at(-2) });
  }
  return edits;
}
