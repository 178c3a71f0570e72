import { dirname, resolve } from "node:path";
import { type BatchOptions, readJobs, runBatch } from "@reflexion/batch";
import { savedText } from "@reflexion/files";
import { EXIT_CODES } from "../errors.ts";
import { interruption, withEngine } from "../session.ts";
import { printJson, tell, warn } from "../terminal/streams.ts";
import { type InputKind, readInput } from "../vault/input.ts";
import { exitSoon } from "./exit.ts";
import { progress } from "./progress.ts";
import { closingTable, type Row, rowOf } from "./table.ts";

const JOB_FILE: InputKind = {
  mostMib: 200,
  ifTooLarge: "Run it in parts: split -l 10000 FILE",
  example: "reflexion batch jobs.jsonl",
};

/** All that a batch with `--queue` decides. The rest is each worker's own. */
const WITH_QUEUE = "queue jobs out apply fresh json hint vault attempts maxTokens maxCost".split(" ");

/** Prints each result as it comes, shows progress and then a table, and sets the exit code. */
export async function watchBatch(file: string, flags: Omit<BatchOptions, "signal">): Promise<void> {
  const jobs = readJobs(savedText(await readInput(file, JOB_FILE)), dirname(resolve(file)));
  if (flags.queue) warnOfWorkerFlags(flags);
  const startedAt = Date.now();
  const signal = interruption();
  const screen = progress(jobs.length);
  const rows = new Map<string, Row>();
  try {
    await withEngine((reflexion) =>
      runBatch(
        reflexion,
        jobs,
        { ...flags, signal },
        {
          onActivity: screen.setActivity,
          onWarning: screen.warnOnce,
          onResult(result) {
            const row = rowOf(result);
            rows.set(result.job, row);
            screen.finish(row, () => printJson(result));
          },
        },
      ),
    );
  } finally {
    screen.stop();
    if (flags.queue) exitSoon();
  }
  const inFileOrder = jobs.flatMap(({ id }) => rows.get(id) ?? []);
  tell(closingTable(inFileOrder, jobs.length, Date.now() - startedAt));
  if (rows.size < jobs.length) process.exitCode = EXIT_CODES.cancelled;
  else process.exitCode = inFileOrder.every(({ passed }) => passed) ? EXIT_CODES.solved : EXIT_CODES.exhausted;
}

function warnOfWorkerFlags(flags: object): void {
  const unused = Object.keys(flags).filter((name) => !WITH_QUEUE.includes(name));
  const names = unused.map((name) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`);
  if (names.length > 0) warn(`With --queue, each worker chooses its own ${names.join(", ")}. Yours is not sent.`);
}
