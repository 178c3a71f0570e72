import type { ShownLesson, Stats } from "@reflexion/core";
import type { Exported, Forgotten, ImportResult } from "@reflexion/engine";
import { counted, pagedTable } from "../terminal/format.ts";
import { onStdout as style } from "../terminal/style.ts";

export function renderStats(stats: Stats): string {
  const { lessons, failures, runs, solved, withoutModel, cures, leftOut, categories } = stats;
  const holdings = [
    counted(lessons.total, "lesson") + breakdown({ ...lessons.byOrigin, retired: lessons.retired }),
    counted(failures.total, "failure") + breakdown(failures.byStatus),
  ];
  const uncounted = leftOut.map(({ outcome, runs }) => `${runs} ${outcome}`).join(", ");
  const notes = uncounted ? [`Runs that no rate counts: ${uncounted}`] : [];
  if (runs === 0)
    return [...holdings, ...notes, "No fix rates yet. They come from: reflexion fix -- npm test"].join("\n");

  const summary = `${counted(runs, "run")}: ${solved} solved (${percent(stats.fixRate)}), ${withoutModel} of them with no model`;
  const { lesson, library, toolchain, repeat } = cures;
  const sources = { "by lessons": lesson, "by libraries": library, "by toolchains": toolchain, repeated: repeat };
  const saved = `${counted(lesson + library + toolchain + repeat, "cure")} needed no model${breakdown(sources)}`;
  const rows = categories.map((row) => [
    row.category,
    ...[row.runs, row.solved, row.replayed].map(String),
    percent(row.fixRate),
    row.flagged ? `under 50%: look at ${row.prompt}` : "",
  ]);
  const table = pagedTable(
    ["CATEGORY", "RUNS", "SOLVED", "REPLAYED", "FIX RATE", ""],
    rows,
    { total: 0, offset: 0 },
    style,
  );
  return [...holdings, summary, saved, ...notes, "", rows.length > 0 ? table : ""].join("\n").trimEnd();
}

export function renderAdded({ id, failure, project }: ShownLesson): string {
  if (!failure.language)
    return `Added ${id}. Its error is in no form that Reflexion reads, so only the same text recalls it.`;
  const reach = failure.portable ? "" : ` That is a symptom of many bugs, so it is recalled only in ${project}.`;
  return `Added ${id}, for ${failure.type}.${reach}`;
}

export function renderTrusted({ id, preview }: ShownLesson): string {
  const effect = preview.length > 0 ? "Its rewrite will be replayed." : "It has no rewrite to run, so it stays advice.";
  return `Trusted ${id}. ${effect} To take that back: reflexion vault untrust ${id}`;
}

export function renderUntrusted({ id }: ShownLesson): string {
  return `${id} is now advice only, and is not replayed. To trust it again: reflexion vault trust ${id}`;
}

export function renderForgotten({ id, remains }: Forgotten): string {
  const leftovers = remains.map(
    ({ path, reason }) => `${path} may still hold some of it, and was kept because ${reason}.`,
  );
  return [`Erased ${id}.`, ...leftovers].join("\n");
}

export function exportNote({ total, withheld, droppedRewrites }: Exported): string {
  if (total + withheld === 0) return "There are no lessons to export.";
  const dropped = droppedRewrites.map(
    (id) => `Left out the rewrite of ${id}, which holds a secret or a home folder. It leaves as advice only.`,
  );
  const left = withheld > 0 ? [`Left out ${counted(withheld, "lesson")} of private projects.`] : [];
  return [...left, ...dropped].join("\n");
}

export function renderImported({ added, updated, known, untrusted, withdrawn, unplaced }: ImportResult): string {
  const lines = [`Imported ${counted(added, "lesson")}${breakdown({ updated, "already known": known })}.`];
  if (untrusted > 0) {
    lines.push(
      `${counted(untrusted, "rewrite")} will not be replayed until you import with --trust, or: reflexion vault trust ID`,
      "To review them: reflexion vault list --trust unreviewed",
    );
  }
  if (withdrawn > 0) lines.push(`${counted(withdrawn, "rewrite")} that you stopped trusting will not be replayed.`);
  if (unplaced > 0) {
    lines.push(
      `${counted(unplaced, "lesson")} for a mere symptom, such as a failed assertion, will be found only by a search.`,
    );
  }
  return lines.join("\n");
}

function breakdown(counts: Record<string, number>): string {
  const parts = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []));
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

/** Rounded down, so that a rate flagged as under 50% never reads as 50%. */
function percent(rate: number | null): string {
  return `${Math.floor((rate ?? 0) * 100 + 1e-9)}%`;
}
