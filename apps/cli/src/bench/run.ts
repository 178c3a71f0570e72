import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import {
  bench,
  htmlReport,
  type Progress,
  pairedLines,
  type Report,
  STRATEGIES,
  type Strategy,
  scoreSamples,
  summaryTable,
} from "@reflexion/bench";
import { Problem } from "@reflexion/core";
import type { SolveOptions } from "@reflexion/engine";
import { EXIT_CODES } from "../errors.ts";
import { answer, interruption } from "../session.ts";
import { bar, statusLine } from "../terminal/status-line.ts";
import { tell } from "../terminal/streams.ts";
import { onStdout as style } from "../terminal/style.ts";

export interface BenchFlags {
  strategy?: string[];
  every?: number;
  offset?: number;
  limit?: number;
  jobs?: number;
  samples?: string;
  html?: string;
  fresh?: boolean;
  json?: boolean;
}

export async function runBench(file: string, flags: BenchFlags & SolveOptions): Promise<void> {
  const { strategy, every, offset, limit, jobs, samples, html, fresh = false, json, ...solve } = flags;
  const strategies = strategiesIn(strategy);
  const signal = interruption();
  const { onProgress, stop } = progressBar();
  // A local model answers one call at a time, so more jobs would only count each other's waiting.
  const parallel = jobs ?? (solve.model?.startsWith("local") ? 1 : availableParallelism());
  const options = { file, slice: { every, offset, limit }, jobs: parallel, solve: { ...solve, signal }, onProgress };
  try {
    if (samples) {
      await answer(
        { json },
        (reflexion) => scoreSamples(reflexion, samples, options).finally(stop),
        ({ passed, total }) => `${passed} of ${total} passed`,
      );
      return;
    }
    const report = await answer(
      { json },
      (reflexion) => bench(reflexion, { ...options, strategies, fresh }).finally(stop),
      renderReport,
    );
    if (html) writeFileSync(html, htmlReport(report));
    if (report.trials.length > 0 && report.trials.every(({ status }) => status === "provider-fault"))
      process.exitCode = EXIT_CODES.errored;
  } catch (error) {
    if (!signal.aborted) throw error;
    tell("Stopped. The same command goes on from here.");
    process.exitCode = EXIT_CODES.cancelled;
  } finally {
    stop();
  }
}

function strategiesIn(given: readonly string[] = STRATEGIES.slice(0, 3)): Strategy[] {
  const names = given.flatMap((list) => list.split(","));
  const unknown = names.find((name) => !STRATEGIES.some((known) => known === name));
  if (unknown === undefined) return STRATEGIES.filter((known) => names.includes(known));
  throw new Problem(
    "usage",
    "bad-option",
    `There is no strategy "${unknown}".`,
    `Use any of: ${STRATEGIES.join(", ")}.`,
  );
}

function progressBar(): { onProgress(progress: Progress): void; stop(): void } {
  let text = "";
  const line = statusLine(() => text);
  return {
    stop: line.stop,
    onProgress({ done, total }) {
      text = `${bar(done / Math.max(1, total))} ${done}/${total}`;
      const isMilestone = done > 0 && done % Math.ceil(total / 10) === 0;
      if (!line.isLive && isMilestone) line.log(text);
    },
  };
}

function renderReport(report: Report): string {
  const { header, rows } = summaryTable(report);
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const lineOf = (cells: string[]) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd();
  const unscored = report.trials.filter(({ status }) => status === "provider-fault" || status === "unfit");
  const taught = report.strategies.filter(({ strategy }) => strategy === "reflexion+taught");
  return [
    style.bold(`${report.model} on ${report.file}, ${report.attempts} attempts, seed ${report.seed}\n`),
    style.dim(lineOf(header)),
    ...rows.map(lineOf),
    "",
    ...pairedLines(report),
    ...taught.map(({ strategy, note }) => style.yellow(`${strategy}: ${note}`)),
    ...[...new Set(unscored.map(({ reason }) => reason))]
      .slice(0, 3)
      .map((reason) => style.yellow(`Not scored: ${reason}`)),
    style.dim(`Transcripts: ${report.transcripts}`),
  ].join("\n");
}
