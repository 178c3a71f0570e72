import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Problem, type Provider, succeeded } from "@reflexion/core";
import type { Context, SolveOptions } from "@reflexion/engine";
import {
  closeProviders,
  exportLessons,
  fix,
  importLessons,
  parseOptions,
  providersFor,
  run,
  Solve,
  sandboxFor,
} from "@reflexion/engine/parts";
import { hostWith, withEmptyTree } from "@reflexion/executor";
import { functionProvider } from "@reflexion/model";
import { variablesFor } from "@reflexion/settings";

/** Some files and a command, which together have to print `marker` and exit with 0. */
export interface Exam {
  files: Readonly<Record<string, string>>;
  command: readonly string[];
  marker: string;
  seconds: number;
}

interface StandIn {
  /** Answers in the model's place. */
  reply?: () => string;
  /** Stands between the engine and the model. */
  through(provider: Provider): Provider;
}

export type Examiner = Awaited<ReturnType<typeof openExaminer>>;

/** What a home remembers. The rest of it is settings and downloads, which an experiment shares. */
const MEMORY = /^(?:vault\.db.*|runs|applied|pending|checks?|bench|batch.*)$/;

/** What it takes to measure the engine: a scorer, one loaded model, and vaults that are not the user's. */
export async function openExaminer(context: Context, options: SolveOptions) {
  const settings = parseOptions(Solve, options);
  const signal = settings.signal ?? new AbortController().signal;
  const sandbox = await sandboxFor(context, options);
  const providers = await providersFor(settings, variablesFor(context, [context.cwd]), context, hostWith(context.env));
  // A lent model plays every role, so a team that names its own models is left to load them.
  const lent = settings.model || !settings.team ? providers.coder : undefined;

  const execute = ({ files, command, seconds }: Omit<Exam, "marker">) =>
    withEmptyTree("/exam", async (tree) => {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(tree.directory, path)), { recursive: true });
        writeFileSync(join(tree.directory, path), text);
      }
      const execution = await sandbox.run({ tree, command, cwd: "", limits: { seconds, memoryMib: 2048 }, signal });
      if (execution.ending.kind !== "not-started") return execution;
      throw new Problem("blocked", "cannot-execute", execution.ending.reason, "Install it, or put it on PATH.");
    });

  return {
    folder: join(context.home, "bench"),
    isolation: sandbox.isolation,
    model: providers.roster.seats.coder?.spec.text ?? "none",

    /** The user's limit on one execution, in seconds, which overrides an exam's own. */
    timeout: sandbox.grants.limits.seconds,

    execute,
    async passes(exam: Exam): Promise<boolean> {
      const execution = await execute(exam);
      return succeeded(execution) && execution.output.includes(exam.marker);
    },

    /** An engine with an empty vault in `home`, no starters, and no cures from libraries. */
    engineIn: (home: string, { reply, through }: StandIn) =>
      engineIn(context, home, reply ? functionProvider(reply) : lent && through(lent)),
    close: () => closeProviders(providers),
  };
}

function engineIn(outer: Context, home: string, provider: Provider | undefined) {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const shared = existsSync(outer.home) ? readdirSync(outer.home).filter((name) => !MEMORY.test(name)) : [];
  for (const name of shared) symlinkSync(join(outer.home, name), join(home, name));
  const context: Context = {
    ...outer,
    home,
    provider,
    env: { ...outer.env, REFLEXION_STARTERS: "off", REFLEXION_DERIVE: "off" },
    vault: undefined,
  };
  return {
    run: run.bind(null, context),
    fix: fix.bind(null, context),
    exportLessons: exportLessons.bind(null, context),
    importLessons: importLessons.bind(null, context),
    close: () => context.vault?.close(),
  };
}
