import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { type RunResult, workspaceOf } from "@reflexion/core";
import type { CheckResult } from "@reflexion/engine";
import { open, type Reflexion } from "@reflexion/engine";
import { diffOf, withScratch } from "@reflexion/executor";
import { warn } from "../terminal/streams.ts";
import { PUPIL, TEACHER } from "./projects.ts";

/** What happens in the demo, in this order. */
export type Scene =
  | { kind: "failed" | "passed" | "recalled"; project: string; command: string[]; result: CheckResult }
  | { kind: "edited"; project: string; diff: string }
  | { kind: "replayed"; project: string; command: string[]; result: RunResult };

export interface DemoOptions {
  onScene?(scene: Scene): void;
  /** Called at the end. The temporary home is removed once it resolves. */
  afterwards?(result: DemoResult, home: string): Promise<void>;
  signal?: AbortSignal;
}

export interface DemoResult {
  version: 1;
  /** Whether the second project was repaired by the first one's lesson. */
  passed: boolean;
  learned: string[];
  replay: RunResult;
}

/** Learns a fix in one temporary project and replays it in another. The user's own vault and settings play no part. */
export function demo(options: DemoOptions = {}): Promise<DemoResult> {
  return withScratch(async (folder) => {
    const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
    // A starter lesson knows this failure too, and would leave nothing to learn.
    const env = { ...process.env, PATH, REFLEXION_STARTERS: "off" };
    const home = join(folder, "home");
    const stage = await open({ home, cwd: folder, env, onWarning: warn });
    const result = await perform(stage, options).finally(stage.close);
    await options.afterwards?.(result, home);
    return result;
  });
}

async function perform(stage: Reflexion, { onScene, signal }: DemoOptions): Promise<DemoResult> {
  async function checkIn({ name, command }: typeof TEACHER | typeof PUPIL, kind: "failed" | "passed" | "recalled") {
    const result = await stage.check({ command, directory: name, signal });
    onScene?.({ kind, project: name, command, result });
    return result;
  }
  write(join(stage.context.cwd, TEACHER.name), TEACHER.files);
  write(join(stage.context.cwd, PUPIL.name), PUPIL.files);

  await checkIn(TEACHER, "failed");
  const { path, find, replacement } = TEACHER.edit;
  const before = workspaceOf(TEACHER.files);
  const changes = { [path]: before.read(path)?.replace(find, replacement) ?? "" };
  write(join(stage.context.cwd, TEACHER.name), changes);
  onScene?.({ kind: "edited", project: TEACHER.name, diff: diffOf(before, changes) });
  const { learned } = await checkIn(TEACHER, "passed");

  await checkIn(PUPIL, "recalled");
  const replay = await stage.fix({ command: PUPIL.command, directory: PUPIL.name, model: "none", signal });
  onScene?.({ kind: "replayed", project: PUPIL.name, command: PUPIL.command, result: replay });
  return { version: 1, passed: replay.solvedBy === "replay", learned, replay };
}

function write(project: string, files: Readonly<Record<string, string>>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
}
