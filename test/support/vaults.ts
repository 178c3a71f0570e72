import { onTestFinished } from "vitest";
import { projectMemory } from "../../packages/engine/src/memory/memory.ts";
import { currentProject } from "../../packages/engine/src/memory/project.ts";
import { open } from "../../packages/engine/src/open.ts";
import { fingerprints } from "../../packages/evaluator/src/pasted.ts";
import { redactorFor } from "../../packages/redact/src/index.ts";
import { folder } from "./folders.ts";

export function traceback(error, file = "/srv/app/main.py") {
  return `Traceback (most recent call last):\n  File "${file}", line 3, in <module>\n    start()\n${error}\n`;
}

export const CLOCK = traceback("AttributeError: module 'time' has no attribute 'clock'");

export const REWRITE = { version: 1, before: "time.clock()", after: "time.perf_counter()", rules: [{ rule: 1 }] };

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
    return { root: context.cwd, ...projectMemory(context, await currentProject(context), redactorFor([env])) };
  }
  const adviceFor = async (output) => (await reflexion.recall(output)).matches.map(({ advice }) => advice);
  return { ...reflexion, home, project, adviceFor };
}
