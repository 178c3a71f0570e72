import { type JobLine, Problem, type TimedEvent } from "@reflexion/core";
import type { Context, SolveOptions } from "@reflexion/engine";
import { importLessons, parseOptions, providersFor, Solve, sandboxFor, vaultOf } from "@reflexion/engine/parts";
import { hostWith } from "@reflexion/executor";
import { redactorFor } from "@reflexion/redact";
import { variablesFor, withConfiguration } from "@reflexion/settings";
import { solveJob } from "./job.ts";
import { providerPool } from "./pool.ts";
import { faultReport, type Report, runReport } from "./report.ts";

export type SolverOptions = SolveOptions & {
  /** The most model requests a minute, over all jobs. */
  rpm?: number;
  /** Its jobs come from another machine. They need isolation, and what is reported of them holds no secret. */
  isWorker?: boolean;
};

/** One try at a job. */
export interface Turn {
  line: JobLine;
  useModel: boolean;
  /** A lesson file to replay from, beside the vault's own. */
  lessons: string;
  /** The solver's own limits hold as well. */
  options: Pick<SolveOptions, "attempts" | "hint" | "vault" | "acceptGuesses" | "maxTokens" | "maxCost">;
}

/** Takes any number of turns, at once if need be, with the same providers. */
export interface Solver {
  /** The model of each role. Empty if there is no coder. */
  models: string[];
  /** It never rejects: a job's fault is in its report. */
  take(turn: Turn, signal: AbortSignal, onEvent?: (event: TimedEvent) => void): Promise<Report>;
  close(): Promise<void>;
}

const NO_MODEL = {
  model: "none",
  ...{ planner: undefined, coder: undefined, reflector: undefined, evaluator: undefined, escalate: undefined },
};

/** Refuses at once what would fail every job, such as a missing key or an unknown team. */
export async function openSolver(base: Context, { rpm, isWorker = false, ...given }: SolverOptions): Promise<Solver> {
  const pool = providerPool(rpm);
  const context = { ...base, vault: vaultOf(base), pool: pool.lend };
  const options = isWorker ? { ...given, sandbox: isolatingSandbox(given) } : given;
  const variables = variablesFor(context, [context.cwd]);
  const settings = parseOptions(Solve, withConfiguration(options, variables.configuration));
  await sandboxFor({ ...context, warn() {} }, settings);
  const { seats } = (await providersFor(settings, variables, context, hostWith(context.env))).roster;
  const redactor = redactorFor(variables.everything);

  return {
    models: seats.coder?.spec.kind === "none" ? [] : Object.values(seats).map(({ spec }) => spec.text),
    close: pool.close,
    async take(turn, signal, publish) {
      const events: TimedEvent[] = [];
      const onEvent = (event: TimedEvent) => {
        if (event.type !== "progress") events.push(event);
        publish?.(event);
      };
      try {
        if (turn.lessons) importLessons(context, turn.lessons, { trust: true });
        const chosen = { ...optionsFor(turn, options), redact: isWorker, signal, onEvent };
        return runReport(context, await solveJob(context, turn.line, chosen), events, isWorker);
      } catch (error) {
        return redactor.hideIn(faultReport(error));
      }
    },
  };
}

function isolatingSandbox({ sandbox }: SolveOptions): SolveOptions["sandbox"] {
  if (sandbox !== "process") return sandbox === "piston" ? sandbox : "required";
  const message = "A worker runs whatever is put on its queue, so it refuses to run without isolation.";
  throw new Problem("usage", "no-sandbox", message, "Leave out --sandbox process.");
}

function optionsFor({ useModel, options: asked }: Turn, own: SolveOptions): SolveOptions {
  return {
    ...own,
    ...(!useModel && NO_MODEL),
    attempts: asked.attempts ?? own.attempts,
    hint: asked.hint ?? own.hint,
    acceptGuesses: asked.acceptGuesses ?? own.acceptGuesses,
    vault: asked.vault !== false && own.vault !== false,
    maxTokens: lesser(asked.maxTokens, own.maxTokens),
    maxCost: lesser(asked.maxCost, own.maxCost),
  };
}

function lesser(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.min(a, b);
}
