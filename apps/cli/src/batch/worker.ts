import { type Report, runWorker, type WorkerObserver, type WorkerOptions } from "@reflexion/batch";
import { interruption, withEngine } from "../session.ts";
import { oneLine } from "../terminal/format.ts";
import { printJson, tell, warn } from "../terminal/streams.ts";
import { exitSoon } from "./exit.ts";

/** Logs each job until the worker is told to stop. */
export async function watchWorker({ json, ...flags }: Omit<WorkerOptions, "signal"> & { json?: boolean }) {
  const log = (event: object, text: string) => (json ? printJson({ version: 1, ...event }) : tell(oneLine(text, 300)));
  const observer: WorkerObserver = {
    onWarning: warn,
    onReady: (address) => log({ type: "ready", address }, `Waiting for jobs from ${address}. Ctrl-C stops it.`),
    onTaken: (job) => log({ type: "taken", job }, `${job}: taken`),
    onEnded(job, report) {
      const outcome = outcomeOf(report);
      const cause = report && "error" in report ? `: ${report.error.message}` : "";
      log({ type: "ended", job, outcome }, `${job}: ${outcome}${cause}`);
    },
  };
  const signal = interruption();
  await withEngine((reflexion) => runWorker(reflexion, { ...flags, signal }, observer)).finally(exitSoon);
}

function outcomeOf(report: Report | undefined): string {
  if (!report) return "handed-back";
  return "error" in report ? "error" : report.result.outcome;
}
