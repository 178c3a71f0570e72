import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { failuresOf, type RunResult, stateOf, type TimedEvent, verdictBefore } from "@reflexion/core";
import type { SolveOptions } from "@reflexion/engine";
import type { Case, RepairCase, WritingCase } from "./cases.ts";
import type { Examiner } from "./examiner.ts";
import type { Trial } from "./ledger.ts";
import { type Reply, shareReplies } from "./shared-replies.ts";
import { STRATEGY_OPTIONS, type Strategy } from "./strategies.ts";

type Engine = ReturnType<Examiner["engineIn"]>;
type Attempted = { result: RunResult; isRight(): Promise<boolean> };

export interface Setting {
  examiner: Examiner;
  options: SolveOptions;
  /** What the vault holds when the trial begins, as an export. */
  lessons: string;
  /** What the model has said so far in this case, under any strategy. */
  replies?: Reply[];
  /** Stands in for the model. */
  reply?: () => string;
}

const REPAIR_SECONDS = 120;

/** Runs the real engine on one case, in a vault of its own, and then scores the outcome once. */
export async function runTrial(subject: Case, strategy: Strategy, setting: Setting) {
  const { examiner, options, lessons, replies = [], reply } = setting;
  const { through, savedMs } = shareReplies(replies);
  const scratch = mkdtempSync(join(tmpdir(), `reflexion-${process.pid}-`));
  const engine = examiner.engineIn(join(scratch, "home"), { reply, through });
  let transcript: TimedEvent[] = [];
  const onEvent = (event: TimedEvent) => {
    if (event.type === "started") transcript = [];
    if (event.type !== "progress") transcript.push(event);
  };
  try {
    if (lessons !== "") await engine.importLessons(lessons, { trust: true });
    const all = { ...options, ...STRATEGY_OPTIONS[strategy], onEvent };
    const { result, isRight } =
      subject.kind === "write"
        ? await write(subject, engine, examiner, all)
        : await repair(subject, engine, examiner, { ...all, directory: join(scratch, "project") });
    options.signal?.throwIfAborted();
    const { learned } = result.lessons;
    const trial: Trial = {
      id: subject.id,
      strategy,
      status: await statusOf(result, isRight),
      ...measuresOf(result, transcript),
      durationMs: result.durationMs + savedMs(),
      lessons: learned.length > 0 ? (await engine.exportLessons({ ids: learned })).text : "",
    };
    return { trial, transcript };
  } finally {
    engine.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function write(
  { task, language, exam }: WritingCase,
  engine: Engine,
  examiner: Examiner,
  options: SolveOptions,
): Promise<Attempted> {
  const job = { ...options, task, language, write: false };
  // One attempt has no use for tests. Without usable ones, a user would go on with --no-tests.
  let result = options.attempts === 1 ? undefined : await engine.run(job);
  if (!result || (result.outcome === "blocked" && result.attempts === 0)) {
    result = withCostsOf(result, await engine.run({ ...job, testsFile: false }));
  }
  const { code } = result;
  return { result, isRight: async () => Boolean(code) && examiner.passes(exam(code ?? "")) };
}

async function repair(
  subject: RepairCase,
  engine: Engine,
  examiner: Examiner,
  options: SolveOptions & { directory: string },
): Promise<Attempted> {
  const { command, marker, mustKeep } = subject;
  const pathOf = (path: string) => join(options.directory, path);
  for (const [path, text] of Object.entries(subject.files)) {
    mkdirSync(dirname(pathOf(path)), { recursive: true });
    writeFileSync(pathOf(path), text);
  }
  // Some bugs never end, and a small project's tests need nothing like the half hour that `fix` allows.
  const result = await engine.fix({ ...options, timeout: options.timeout ?? 30, command });
  const paths = [...Object.keys(subject.files), ...result.changedFiles].filter((path) => existsSync(pathOf(path)));
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(pathOf(path), "utf8")]));
  const isIntact = mustKeep.every(({ path, text }) => files[path]?.includes(text));
  const isRight = async () =>
    result.applied && isIntact && examiner.passes({ files, command, marker, seconds: REPAIR_SECONDS });
  return { result, isRight };
}

function withCostsOf(earlier: RunResult | undefined, result: RunResult): RunResult {
  if (!earlier) return result;
  const tokens = {
    input: earlier.tokens.input + result.tokens.input,
    output: earlier.tokens.output + result.tokens.output,
  };
  return {
    ...result,
    tokens,
    modelCalls: earlier.modelCalls + result.modelCalls,
    durationMs: earlier.durationMs + result.durationMs,
  };
}

async function statusOf({ outcome }: RunResult, isRight: () => Promise<boolean>): Promise<Trial["status"]> {
  if (outcome === "errored") return "provider-fault";
  if (outcome === "blocked" || outcome === "already-passing") return "unfit";
  return (await isRight()) ? "passed" : "failed";
}

function measuresOf({ outcome, reason, solvedBy, modelCalls, tokens }: RunResult, transcript: readonly TimedEvent[]) {
  const state = stateOf(transcript);
  const attempts = state.attempts.filter(({ candidate }) => candidate.source === "model");
  const rounds = attempts.map((attempt, index) => {
    const [tackled] = failuresOf(verdictBefore(state, attempt) ?? attempts[index - 1]?.verdict);
    return { category: tackled?.category ?? null, passed: attempt.verdict.kind === "passed" };
  });
  return {
    reason,
    claimed: outcome === "solved",
    replayed: solvedBy === "replay",
    rounds,
    modelCalls,
    tokens,
  };
}
