import type { ListedRun } from "@reflexion/core";
import type { Pruned } from "@reflexion/engine";
import { type Command, Option } from "commander";
import { type ListFlags, wholeNumber, withJson, withPaging } from "../arguments.ts";
import { answer } from "../session.ts";
import { ago, counted, duration, pagedTable, size } from "../terminal/format.ts";
import { onStdout } from "../terminal/style.ts";

const ID = "a run's id, the start of one, or last";

export function addHistoryCommands(program: Command): void {
  const runs = program.command("runs").description("the history of runs");

  withPaging(runs.command("list").description("list runs, newest first"))
    .option("--outcome <name>", "such as solved, suggested, running or killed")
    .option("--project <name>", "a project's name or id")
    .action(async (flags: ListFlags) => {
      await answer(
        flags,
        (reflexion) => reflexion.listRuns(flags),
        (list) => renderRuns(list, flags),
      );
    });

  withJson(runs.command("show").description("what a run tried, and how it ended").argument("<id>", ID))
    .addOption(new Option("--markdown", "print it as Markdown, for a pull request or an issue").conflicts("json"))
    .action(async (id: string, flags) => {
      const render = flags.markdown
        ? (await import("../run/markdown.ts")).renderMarkdown
        : (await import("../run/show.ts")).renderRun;
      await answer(flags, (reflexion) => reflexion.showRun(id), render);
    });

  withJson(runs.command("apply").description("write back a dry run's result, or a suggestion").argument("<id>", ID))
    .option("--partial", "write what an unsolved run did mend")
    .action(async (id: string, flags) => {
      await answer(
        flags,
        (reflexion) => reflexion.applyRun(id, flags),
        (done) => `Wrote ${done.changedFiles.join(", ")}. To take it back: reflexion undo ${done.id}`,
      );
    });

  withJson(runs.command("prune").description("delete old runs, but none that is running or can still be undone"))
    .option("--keep <n>", "the most runs to keep (default: 10000)", wholeNumber(0))
    .option("--older-than <days>", "the greatest age to keep (default: 180)", wholeNumber(0))
    .option("--max-size <mib>", "the most space for journals and private files (default: 500)", wholeNumber(0))
    .option("--max-cache <mib>", "the most space for installed packages and builds (default: 2048)", wholeNumber(0))
    .option("--dry-run", "only say what would go")
    .action(async (flags) => {
      await answer(flags, (reflexion) => reflexion.pruneRuns(flags), renderPruned);
    });

  withJson(
    program.command("undo").description("take back this project's latest write-back").argument("[id]", ID),
  ).action(async (id: string | undefined, flags) => {
    await answer(
      flags,
      (reflexion) => reflexion.undo(id),
      (done) =>
        `Took back the change to ${done.changedFiles.join(", ")}. To make it again: reflexion runs apply ${done.id}`,
    );
  });
}

function renderRuns({ runs, total }: { runs: ListedRun[]; total: number }, page: ListFlags): string {
  if (total === 0) return "No runs yet. Start one: reflexion fix -- npm test";
  const rows = runs.map((run) => [
    run.id,
    ago(run.startedAt),
    run.project,
    run.outcome,
    run.durationMs === null ? "" : duration(run.durationMs),
    `${run.kind}: ${run.title}`,
  ]);
  return pagedTable(["ID", "WHEN", "PROJECT", "OUTCOME", "TOOK", "WHAT"], rows, { total, ...page }, onStdout);
}

function renderPruned({ removed, kept, spared, bytes, cacheBytes, copies, dryRun }: Pruned): string {
  const lines = [
    `${dryRun ? "Would delete" : "Deleted"} ${counted(removed, "run")} (${size(bytes)}), leaving ${kept}.`,
  ];
  if (spared > 0) lines.push(`Of those left, ${spared} would have gone, but for still running or having an undo.`);
  if (cacheBytes > 0) lines.push(`${dryRun ? "Would free" : "Freed"} ${size(cacheBytes)} of caches.`);
  if (copies > 0) lines.push(`Removed ${counted(copies, "working folder")} that killed runs had left.`);
  if (removed + spared === 0) lines.push("To keep fewer, give --keep, --older-than or --max-size.");
  return lines.join("\n");
}
