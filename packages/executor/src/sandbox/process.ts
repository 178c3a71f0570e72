import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Environment, Execution, Sandbox, SandboxRequest, Tree } from "@reflexion/core";
import { isWithin, namesIn, outermost } from "@reflexion/files";
import { supervise } from "../process/supervise.ts";
import sitecustomize from "../toolchains/sitecustomize.py?raw";
import { KEEP, type Layout, layoutsFor, prepended, type SandboxSetup } from "./layout.ts";
import { linkIntoMirror } from "./links.ts";
import { copyAllInReach } from "./own-data.ts";

/** An ordinary child process: a fresh tree, an empty home and no secrets in its environment, but the user's rights. */
export function processSandbox(setup: SandboxSetup): Sandbox {
  const layOut = layoutsFor(setup);
  return {
    isolation: "process",
    grants: setup.grants,
    async run(request) {
      const layout = layOut(request);
      await copyAllInReach(request.tree, layout);
      return runInMirror(request, layout, []);
    },
  };
}

/** Runs a command where the copy lies, with links to its toolchains. `wrapper` goes before the command. */
export async function runInMirror(request: SandboxRequest, layout: Layout, wrapper: readonly string[]) {
  const { tree, command, cwd, signal, onOutput } = request;
  mkdirSync(join(tree.mirror, layout.home), { recursive: true });
  const isShared = (path: string) => tree.shared.some((shared) => isWithin(path, join(tree.origin, shared)));
  for (const path of outermost([...layout.readable, ...layout.caches])) {
    if (!isShared(path)) linkIntoMirror(tree, path);
  }
  const id = randomUUID();
  const execution = await supervise({
    command: [...wrapper, ...command.map((word) => inCopy(word, tree))],
    cwd: join(tree.directory, cwd),
    env: { ...environmentIn(tree, layout), PWD: resolve(tree.directory, cwd), REFLEXION_EXECUTION: id },
    mark: `REFLEXION_EXECUTION=${id}`,
    seconds: layout.limits.seconds,
    watched: { limits: layout.limits, folder: tree.mirror, inMemory: [] },
    keep: KEEP,
    signal,
    onOutput: onOutput && ((text) => onOutput(withoutMirror(text, tree))),
  });
  return mapTexts(execution, (text) => withoutMirror(text, tree));
}

export function mapTexts(execution: Execution, change: (text: string) => string): Execution {
  const { stdout, stderr, output } = execution;
  return { ...execution, stdout: change(stdout), stderr: change(stderr), output: change(output) };
}

function environmentIn(tree: Tree, { env, home }: Layout): Environment {
  const startUp = join(dirname(tree.mirror), "python");
  mkdirSync(startUp, { recursive: true });
  writeFileSync(join(startUp, "sitecustomize.py"), sitecustomize);
  const moved = Object.entries(env).map(([name, value]) => [name, value && inCopy(value, tree)]);
  return {
    ...prepended(Object.fromEntries(moved), { PYTHONPATH: startUp }),
    HOME: join(tree.mirror, home),
    TMPDIR: join(tree.mirror, "tmp"),
    REFLEXION_ORIGIN: tree.origin,
    REFLEXION_MIRROR: tree.mirror,
  };
}

/** Points each path in a text at the copy, if it names the project or something that the copy has. */
function inCopy(text: string, { origin, mirror, directory, shared }: Tree): string {
  const literal = origin.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const projectPath = new RegExp(`(?<=^|[^\\w./-]|file://)${literal}(?:/([^/\\s:'"]*)|(?![^\\s:'";]))`, "g");
  const top = new Set([...namesIn(directory), ...shared, ""]);
  return text.replace(projectPath, (found, first = "") => (top.has(first) ? mirror + found : found));
}

function withoutMirror(text: string, { mirror }: Tree): string {
  return text.replaceAll(pathToFileURL(mirror).href, "file://").replaceAll(mirror, "");
}
