import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { type RunResult, workspaceOf } from "@reflexion/core";
import type { CheckResult } from "@reflexion/engine";
import { open, type Reflexion } from "@reflexion/engine";
import { diffOf, withScratch } from "@reflexion/executor";
import { findProgram } from "@reflexion/files";
import { warn } from "../terminal/streams.ts";
import { OUTDATED, PUPIL, TEACHER } from "./projects.ts";

/** What happens in the demo. */
export type Scene =
  | { kind: "failed" | "passed" | "recalled"; project: string; command: string[]; result: CheckResult }
  | { kind: "edited"; project: string; diff: string }
  | { kind: "replayed" | "upgraded"; project: string; command: string[]; result: RunResult };

export interface DemoOptions {
  onScene?(scene: Scene): void;
  /** Called at the end. The temporary home is removed once it resolves. */
  afterwards?(result: DemoResult, home: string): Promise<void>;
  signal?: AbortSignal;
}

export interface DemoResult {
  version: 1;
  /** Whether each project that was left to `fix` was mended with no model. */
  passed: boolean;
  /** Null on a machine with no Python that has this upgrade behind it. */
  upgrade: RunResult | null;
  learned: string[];
  replay: RunResult;
}

/**
 * Mends an upgrade, then learns a fix in one project and replays it in another. All are temporary, and the user's own
 * vault and settings play no part.
 */
export function demo(options: DemoOptions = {}): Promise<DemoResult> {
  return withScratch(async (folder) => {
    const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
    // Starter lessons know these failures too, and would leave nothing to work out or to learn.
    const env = { ...process.env, PATH, REFLEXION_STARTERS: "off", REFLEXION_DERIVE: "on" };
    const home = join(folder, "home");
    const stage = await open({ home, cwd: folder, env, onWarning: warn });
    const result = await perform(stage, options).finally(stage.close);
    await options.afterwards?.(result, home);
    return result;
  });
}

async function perform(stage: Reflexion, options: DemoOptions): Promise<DemoResult> {
  const upgrade = await mendUpgrade(stage, options);
  const { learned, replay } = await learnAndReplay(stage, options);
  const passed = replay.outcome === "solved" && (upgrade === null || upgrade.outcome === "solved");
  return { version: 1, passed, upgrade, learned, replay };
}

async function mendUpgrade(stage: Reflexion, { onScene, signal }: DemoOptions): Promise<RunResult | null> {
  const { name, command, files } = OUTDATED;
  if (!findProgram("python3", stage.context.env.PATH)) return null;
  write(join(stage.context.cwd, name), files);
  const result = await stage.fix({ command, directory: name, model: "none", signal });
  signal?.throwIfAborted();
  if (result.outcome === "already-passing" || result.outcome === "blocked") return null;
  onScene?.({ kind: "upgraded", project: name, command, result });
  return result;
}

async function learnAndReplay(stage: Reflexion, { onScene, signal }: DemoOptions) {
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
  return { learned, replay };
}

function write(project: string, files: Readonly<Record<string, string>>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
}
