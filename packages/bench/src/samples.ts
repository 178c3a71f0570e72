import { Problem } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import * as z from "zod";
import type { BenchOptions } from "./bench.ts";
import type { WritingCase } from "./cases.ts";
import { openExaminer } from "./examiner.ts";
import { readCases } from "./formats/read-cases.ts";
import { readRecords } from "./formats/records.ts";
import { inGroups, inParallel, slice } from "./order.ts";
import { SITTING_SIZE, sitTogether } from "./sitting.ts";

export interface Scores {
  version: 1;
  total: number;
  passed: number;
  /** The ids of the tasks whose solutions failed. */
  failed: string[];
}

const Sample = z.object({ task_id: z.union([z.string(), z.number()]).transform(String), solution: z.string() });
const HINT = 'Each line is {"task_id", "solution"}, for a task of HumanEval, HumanEval+ or MBPP.';

/** Scores solutions that were written elsewhere against a file's hidden tests. It needs no model. */
export async function scoreSamples(
  reflexion: Reflexion,
  samplesFile: string,
  options: Pick<BenchOptions, "file" | "slice" | "jobs" | "solve" | "onProgress">,
): Promise<Scores> {
  const tasks = readCases(options.file).filter((subject): subject is WritingCase => subject.kind === "write");
  const chosen = new Set(slice(tasks, options.slice));
  const samples = readSamples(samplesFile, tasks).filter(({ task }) => chosen.has(task));
  const examiner = await openExaminer(reflexion.context, { ...options.solve, model: "none" });
  const failed = new Set<(typeof samples)[number]>();
  let done = 0;
  const scoring = inGroups(samples, SITTING_SIZE).map((group) => async () => {
    const exams = group.map(({ task, solution }) => task.exam(solution));
    const verdicts = await sitTogether(examiner, exams);
    for (const sample of group.filter((_, index) => !verdicts[index])) failed.add(sample);
    done += group.length;
    options.onProgress({ done, total: samples.length });
  });
  await inParallel(scoring, options.jobs).finally(examiner.close);
  const ids = samples.filter((sample) => failed.has(sample)).map(({ task }) => task.id);
  return { version: 1, total: samples.length, passed: samples.length - ids.length, failed: ids };
}

function readSamples(file: string, tasks: readonly WritingCase[]): { task: WritingCase; solution: string }[] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  return readRecords(file, HINT).map(({ place, value }) => {
    const sample = Sample.safeParse(value).data;
    const task = sample && byId.get(sample.task_id);
    if (task) return { task, solution: sample.solution };
    const cause = sample ? `there is no task ${sample.task_id} to write` : "this is not a solution";
    throw new Problem("usage", "bad-record", `${file}, ${place}: ${cause}.`, HINT);
  });
}
