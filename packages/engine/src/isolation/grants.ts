import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Environment, type Grants, Problem } from "@reflexion/core";
import { readEnvFile } from "@reflexion/settings";
import type { Context } from "../context.ts";
import type { IsolationSettings } from "./options.ts";

/** What the options allow executed code. A path or a variable that is not there is bad usage. */
export function grantsOf({ cwd, env }: Context, options: IsolationSettings): Grants {
  const { network, gpu, timeout, memory, maxProcesses, maxOutput, maxDisk } = options;
  const files = options.envFile.map((file) => readEnvFile(resolve(cwd, file)));
  const variables = Object.assign({}, ...files, Object.fromEntries(options.env.map((text) => variableOf(text, env))));
  const limits = {
    seconds: timeout,
    memoryMib: memory,
    processes: maxProcesses,
    outputMib: maxOutput,
    diskMib: maxDisk,
  };
  return {
    network,
    gpu,
    variables,
    mounts: options.mount.map((path) => mountOf(resolve(cwd, path))),
    limits: Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined)),
  };
}

function variableOf(text: string, env: Environment): [string, string] {
  const [, name = "", given] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
  const value = given ?? (Object.hasOwn(env, name) ? env[name] : undefined);
  if (name && value !== undefined) return [name, value];
  const hint = "Export it first, or give --env NAME=value, or name a file with --env-file.";
  throw new Problem("usage", "no-such-variable", `--env names "${name}", which is not set.`, hint);
}

function mountOf(path: string): string {
  if (existsSync(path)) return path;
  throw new Problem("usage", "no-such-path", `${path} does not exist.`, "Give --mount a file or a folder.");
}
