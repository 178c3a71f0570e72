import { readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fenced, Problem } from "@reflexion/core";
import type { Reflexion, SolveOptions } from "@reflexion/engine";
import type { Case, RepairCase } from "./cases.ts";
import { type Examiner, openExaminer } from "./examiner.ts";
import { readCases } from "./formats/read-cases.ts";
import { type Ledger, ledgerIn, type Trial } from "./ledger.ts";
import { digest, inParallel, shuffled, slice } from "./order.ts";
import { type Report, reportOf } from "./report/report.ts";
import type { Reply } from "./shared-replies.ts";
import type { Strategy } from "./strategies.ts";
import { runTrial } from "./trial.ts";

export interface Progress {
  done: number;
  total: number;
}

export interface BenchOptions {
  file: string;
  strategies: readonly Strategy[];
  slice: { every?: number; offset?: number; limit?: number };
  jobs: number;
  /** Discards the trials that an earlier bench with these settings finished. */
  fresh: boolean;
  /** The model, the team, the attempts, the seed and the sandbox. */
  solve: SolveOptions;
  onProgress(progress: Progress): void;
}

interface Bench {
  examiner: Examiner;
  ledger: Ledger;
  options: SolveOptions;
  replies: Map<Case, Reply[]>;
}

/** Runs each strategy on each case, going on from whatever an earlier bench with the same settings finished. */
export async function bench(
  reflexion: Reflexion,
  { file, strategies, solve, ...options }: BenchOptions,
): Promise<Report> {
  const all = readCases(file);
  const { signal, seed = 0, attempts = 4, ...settings } = solve;
  const cases = shuffled(slice(all, options.slice), seed);
  const examiner = await openExaminer(reflexion.context, { ...solve, seed });
  try {
    refuseImpossible(examiner, strategies, all);
    const folder = join(
      examiner.folder,
      digest(readFileSync(file, "base64"), examiner.model, seed, attempts, settings),
    );
    if (options.fresh) rmSync(folder, { recursive: true, force: true });
    const replies = new Map(cases.map((subject): [Case, Reply[]] => [subject, []]));
    const state = { examiner, ledger: ledgerIn(folder), options: { ...solve, seed, attempts }, replies };

    const trials: Trial[] = [];
    const total = cases.length * strategies.length;
    const add = (trial: Trial) => options.onProgress({ done: trials.push(trial), total });
    options.onProgress({ done: 0, total });
    const lessonsFor = teacher(state, cases, all);
    const tasks = cases.map((subject) => async () => {
      for (const strategy of strategies.filter((each) => each !== "reflexion+vault")) {
        const lessons = async () => (strategy === "reflexion+taught" ? lessonsFor(subject) : "");
        add(await trialOf(state, subject, strategy, lessons));
      }
    });
    if (strategies.includes("reflexion+vault")) tasks.push(() => learnInOrder(state, cases, add));
    await inParallel(tasks, options.jobs);

    const { model, isolation } = examiner;
    const setup = {
      file: basename(file),
      model,
      team: solve.team ?? "standard",
      attempts,
      seed,
      isolation,
      transcripts: folder,
    };
    return reportOf(setup, strategies, trials);
  } finally {
    await examiner.close();
  }
}

function refuseImpossible({ model }: Examiner, strategies: readonly Strategy[], cases: readonly Case[]): void {
  if (model === "none") {
    throw new Problem(
      "blocked",
      "no-model",
      "A bench measures a model, and there is none.",
      "Set GROQ_API_KEY, or add --model local.",
    );
  }
  if (strategies.includes("reflexion+taught") && cases.some(({ kind }) => kind === "write")) {
    throw new Problem(
      "usage",
      "bad-option",
      "reflexion+taught needs known fixes, and this file has none.",
      "Use it with a set of repairs.",
    );
  }
}

/** A provider's fault is no result, so such a trial is run again. */
async function trialOf(
  { examiner, ledger, options, replies }: Bench,
  subject: Case,
  strategy: Strategy,
  lessons: () => Promise<string>,
) {
  const finished = ledger.find(strategy, subject.id);
  if (finished && finished.status !== "provider-fault") return finished;
  const setting = { examiner, options, lessons: await lessons(), replies: replies.get(subject) };
  const { trial, transcript } = await runTrial(subject, strategy, setting);
  ledger.save(trial, transcript);
  return trial;
}

/** Each case starts with what the earlier ones taught, so they go one at a time. */
async function learnInOrder(state: Bench, cases: readonly Case[], add: (trial: Trial) => void): Promise<void> {
  let lessons = "";
  for (const subject of cases) {
    const trial = await trialOf(state, subject, "reflexion+vault", async () => lessons);
    lessons += trial.lessons;
    add(trial);
  }
}

/** For each case, the lessons of the known fixes of the other cases in the slice and in their families. */
function teacher(
  { examiner, options }: Bench,
  cases: readonly Case[],
  all: readonly Case[],
): (pupil: Case) => Promise<string> {
  const isRepair = (subject: Case): subject is RepairCase => subject.kind === "repair";
  const families = new Set(cases.filter(isRepair).flatMap(({ family }) => family ?? []));
  const teachers = all
    .filter(isRepair)
    .filter((subject) => cases.includes(subject) || families.has(subject.family ?? ""));
  const { signal, sandbox, timeout } = options;
  let taught: Promise<Trial[]> | undefined;

  async function teach(): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (const subject of teachers) {
      const reply = () =>
        Object.entries(subject.fix)
          .map(([path, text]) => `${path}\n${fenced(text)}`)
          .join("\n\n");
      const setting = { examiner, options: { signal, sandbox, timeout, attempts: 1 }, lessons: "", reply };
      trials.push((await runTrial(subject, "reflexion+taught", setting)).trial);
    }
    return trials;
  }
  return async (pupil) => {
    taught ??= teach();
    return (await taught).map(({ id, lessons }) => (id === pupil.id ? "" : lessons)).join("");
  };
}
