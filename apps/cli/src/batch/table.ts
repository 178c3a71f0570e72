import { hasPassed, type JobResult } from "@reflexion/batch";
import { headline, type RunResult } from "@reflexion/core";
import { counted, duration, oneLine, pagedTable } from "../terminal/format.ts";
import { onStderr as style } from "../terminal/style.ts";

/** The little of a result that is kept for the closing table. */
export interface Row {
  job: string;
  passed: boolean;
  skipped: boolean;
  outcome: string;
  detail: string;
  hint: string | null;
  /** By this batch. */
  spent: { calls: number; tokens: number; costUsd: number | null; ms: number };
}

const NOTHING = { calls: 0, tokens: 0, costUsd: 0, ms: 0 };
const MOST_HINTS = 5;
const SOLVED = { model: "solved by model", replay: "solved by replay", derived: "solved by a derived cure" };

export function rowOf(result: JobResult): Row {
  const job = oneLine(result.job, 60);
  if ("error" in result) {
    const { message, hint } = result.error;
    return { job, passed: false, skipped: false, outcome: "error", detail: message, hint, spent: NOTHING };
  }
  const { skipped, hint, modelCalls: calls, tokens, costUsd, durationMs: ms } = result;
  const spent = skipped ? NOTHING : { calls, tokens: tokens.input + tokens.output, costUsd, ms };
  const outcome = result.solvedBy && hasPassed(result) ? SOLVED[result.solvedBy] : result.outcome.replace("-", " ");
  return { job, passed: hasPassed(result), skipped, outcome, detail: detailOf(result), hint, spent };
}

function detailOf(result: RunResult): string {
  if (hasPassed(result)) return result.changedFiles.join(", ") + (result.applied ? " (applied)" : "");
  if (result.outcome === "suggested") return result.steps.flatMap(({ needsWord }) => needsWord ?? []).join(" ");
  return [result.reason, result.failure && headline(result.failure)].filter(Boolean).join(" ");
}

export function lineOf({ job, passed, skipped, outcome }: Row): string {
  const mark = passed ? style.green("✓") : style.red("✗");
  return `${mark} ${job}: ${outcome}${skipped ? style.dim(" (unchanged, so skipped)") : ""}`;
}

export function closingTable(rows: readonly Row[], total: number, ms: number): string {
  const cells = rows.map(({ job, outcome, skipped, spent, detail }) => {
    return [job, outcome, String(spent.calls), skipped ? "skipped" : duration(spent.ms), detail];
  });
  const header = ["job", "outcome", "calls", "time", "detail"];
  const table = rows.length > 0 ? pagedTable(header, cells, { total: rows.length, offset: 0 }, style) : "";
  const hints = [...new Set(rows.flatMap(({ passed, hint }) => (passed ? [] : (hint ?? []))))].slice(0, MOST_HINTS);
  return `\n${[table, totalsOf(rows, total, ms), ...hints, ...nextSteps(rows, total)].filter(Boolean).join("\n")}`;
}

function totalsOf(rows: readonly Row[], total: number, ms: number): string {
  const sum = (unit: keyof Row["spent"]) => rows.reduce((all, { spent }) => all + (spent[unit] ?? 0), 0);
  const passed = rows.filter((row) => row.passed).length;
  const cost = rows.some(({ spent }) => spent.costUsd === null) ? 0 : sum("costUsd");
  const costs = [
    counted(sum("calls"), "model call"),
    counted(sum("tokens"), "token"),
    ...(cost > 0 ? [`$${Number(cost.toPrecision(3))}`] : []),
    duration(ms),
  ];
  const title = (passed === total ? style.green : style.red)(`${passed} of ${counted(total, "job")} passed`);
  return `\n${style.bold(title)} ${style.dim(`(${costs.join(", ")})`)}`;
}

function nextSteps(rows: readonly Row[], total: number): string[] {
  const skipped = rows.filter((row) => row.skipped).length;
  return [
    skipped > 0 ? `Skipped ${counted(skipped, "unchanged job")}. To run every job, add --fresh.` : "",
    rows.length < total ? `Stopped with ${counted(total - rows.length, "job")} left. To go on, run it again.` : "",
  ];
}
