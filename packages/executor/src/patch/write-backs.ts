import { rmSync } from "node:fs";
import { join } from "node:path";
import { Problem, ProcessMark } from "@reflexion/core";
import { loadRecord, loadRecords, saveRecord } from "@reflexion/files";
import * as z from "zod";
import { isRunning, thisProcess } from "../process/liveness.ts";
import { type Patch, reversed } from "./patch.ts";
import { type Delivery, deliveredRuns, runStore } from "./run-store.ts";
import { conflictsOf, newFolders, removeEmptyFolders, rollBack, writeFiles } from "./write-files.ts";

/** Changes to the user's own files. Each is made whole or not at all, and returns the files that it changed. */
export interface WriteBacks {
  apply(runId: string): string[];
  undo(runId: string): string[];
  /** The run whose write-back is the latest still standing in this project. */
  latestIn(project: string): string | undefined;
  /** The root of the checkout that a run's confirmed change would be written to. Undefined if it has none. */
  checkoutOf(runId: string): string | undefined;
  /** The run with the latest confirmed change for this very checkout, applied or not. Another clone's does not count. */
  latestDeliveredTo(project: string): string | undefined;
  /** Rolls back any write that a killed process left half done, and returns the folders concerned. */
  recover(): string[];
}

/** On file for as long as a run's write-back stands. */
const Applied = z.object({ runId: z.string(), project: z.string(), at: z.number(), folders: z.array(z.string()) });
type Applied = z.infer<typeof Applied>;

/** On file from before the first byte is written until after the last. */
const Pending = z.object({ applied: Applied, isUndo: z.boolean(), process: ProcessMark });
type Pending = z.infer<typeof Pending>;

export function writeBacks(home: string): WriteBacks {
  const appliedFile = (runId: string) => join(home, "applied", `${runId}.json`);
  const pendingFile = (runId: string) => join(home, "pending", `${runId}.json`);

  /** Records whether the run's write-back now stands, and that nothing is pending. */
  function settle(applied: Applied, stands: boolean, directory: string): void {
    if (stands) {
      saveRecord(appliedFile(applied.runId), applied);
    } else {
      rmSync(appliedFile(applied.runId), { force: true });
      removeEmptyFolders(directory, applied.folders);
    }
    rmSync(pendingFile(applied.runId), { force: true });
  }

  function abandon({ applied, isUndo }: Pending): string {
    const { directory, patch } = deliveryOf(home, applied.runId);
    rollBack(directory, isUndo ? reversed(patch) : patch);
    settle(applied, isUndo, directory);
    return directory;
  }

  function write(directory: string, patch: Patch, applied: Applied, isUndo: boolean): string[] {
    refuseConflicts(directory, patch, applied.runId);
    const pending = { applied, isUndo, process: thisProcess() };
    saveRecord(pendingFile(applied.runId), pending);
    try {
      writeFiles(directory, patch);
      settle(applied, !isUndo, directory);
    } catch (error) {
      abandon(pending);
      throw error;
    }
    return patch.map(({ path }) => path);
  }

  return {
    apply(runId) {
      if (loadRecord(appliedFile(runId), Applied)) {
        throw new Problem(
          "usage",
          "already-applied",
          `Run ${runId} is already applied.`,
          `To take it back: reflexion undo ${runId}`,
        );
      }
      const { directory, project, patch } = deliveryOf(home, runId);
      return write(directory, patch, { runId, project, at: Date.now(), folders: newFolders(directory, patch) }, false);
    },
    undo(runId) {
      const applied = loadRecord(appliedFile(runId), Applied);
      if (!applied) {
        throw new Problem(
          "usage",
          "not-applied",
          `Run ${runId} has no write-back to undo.`,
          "See: reflexion runs list",
        );
      }
      const { directory, patch } = deliveryOf(home, runId);
      return write(directory, reversed(patch), applied, true);
    },
    latestIn(project) {
      const standing = loadRecords(join(home, "applied"), Applied).filter((applied) => applied.project === project);
      return standing.sort((a, b) => b.at - a.at)[0]?.runId;
    },
    checkoutOf: (runId) => runStore(home, runId).delivery()?.project,
    latestDeliveredTo: (project) =>
      deliveredRuns(home).find((id) => runStore(home, id).delivery()?.project === project),
    recover() {
      const pending = loadRecords(join(home, "pending"), Pending);
      return pending.filter((record) => !isRunning(record.process)).map(abandon);
    },
  };
}

function deliveryOf(home: string, runId: string): Delivery {
  const delivery = runStore(home, runId).delivery();
  if (delivery) return delivery;
  const hint = `Only a confirmed pass is written back. See what it tried: reflexion runs show ${runId}`;
  throw new Problem("usage", "nothing-to-apply", `Run ${runId} has no confirmed change.`, hint);
}

function refuseConflicts(directory: string, patch: Patch, runId: string): void {
  const conflicts = conflictsOf(directory, patch);
  if (conflicts.length === 0) return;
  const message = `${conflicts.join(", ")} changed in the meantime, so nothing was written.`;
  throw new Problem(
    "usage",
    "changed-meanwhile",
    message,
    `Merge it by hand, from the diff in: reflexion runs show ${runId}`,
  );
}
