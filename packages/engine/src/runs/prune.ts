import { errorMessage } from "@reflexion/core";
import { bytesOfFiles, idsIn, isLive, neededRuns, removeFiles, sweepScratch, trimCaches } from "@reflexion/executor";
import type { StoredRun } from "@reflexion/vault";
import * as z from "zod";
import type { Context } from "../context.ts";
import { vaultOf } from "../memory/vault.ts";
import { parseOptions } from "../parse-options.ts";

const Caps = z.object({
  keep: z.number().min(0).default(10_000),
  /** Days. */
  olderThan: z.number().min(0).default(180),
  /** MiB, of journals and private files together. */
  maxSize: z.number().min(0).default(500),
  /** MiB, of installed packages and build caches. */
  maxCache: z.number().min(0).default(2048),
  dryRun: z.boolean().default(false),
});
type Caps = z.infer<typeof Caps>;
export type PruneOptions = Partial<Caps>;

export interface Pruned {
  version: 1;
  dryRun: boolean;
  removed: number;
  bytes: number;
  kept: number;
  /** Of those kept, the ones past a cap that are running or can still be undone. */
  spared: number;
  /** Freed from the caches. */
  cacheBytes: number;
  /** Working copies that killed runs had left. */
  copies: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Deletes the oldest runs until the history is within its caps. Lessons and failures stay. */
export function pruneRuns(context: Context, options: PruneOptions = {}): Pruned {
  const caps = parseOptions(Caps, options);
  const pruned = prune(context, caps);
  if (pruned.removed > 0 && !caps.dryRun) vaultOf(context).pruning.shrink();
  return pruned;
}

/** Holds the history to its default caps. It looks once a day, and never fails its caller. */
export function tidy(context: Context): void {
  try {
    if (vaultOf(context).pruning.isDue()) prune(context, Caps.parse({}));
  } catch (error) {
    context.warn(`Old runs could not be pruned: ${errorMessage(error)}`);
  }
}

function prune(context: Context, caps: Caps): Pruned {
  const { home } = context;
  const { pruning } = vaultOf(context);
  // Listed before the vault is read, so that the folder of a run which starts meanwhile is not taken for a stray.
  const onDisk = new Set([...idsIn(home, "runs"), ...idsIn(home, "applied")]);
  const runs = pruning.storedRuns().map((run) => ({ ...run, bytes: run.bytes + bytesOfFiles(home, run.id) }));
  for (const { id } of runs) onDisk.delete(id);

  const excess = pastCaps(runs, caps);
  const needed = excess.length + onDisk.size > 0 ? neededRuns(home, runs) : new Set();
  const doomed = excess.filter(({ id }) => !needed.has(id));
  if (!caps.dryRun) {
    pruning.removeRuns(doomed.map(({ id }) => id));
    for (const id of [...doomed.map((run) => run.id), ...onDisk]) if (!needed.has(id)) removeFiles(home, id);
  }
  return {
    version: 1,
    dryRun: caps.dryRun,
    removed: doomed.length,
    bytes: doomed.reduce((sum, { bytes }) => sum + bytes, 0),
    kept: runs.length - doomed.length,
    spared: excess.length - doomed.length,
    // A running run may be using any of them.
    cacheBytes: runs.some(isLive) ? 0 : trimCaches(home, caps.maxCache * 1024 ** 2, caps),
    copies: caps.dryRun ? 0 : sweepScratch().length,
  };
}

/** `runs` are newest first. */
function pastCaps(runs: readonly StoredRun[], { keep, olderThan, maxSize }: Caps): StoredRun[] {
  const oldest = Date.now() - olderThan * DAY_MS;
  let bytes = 0;
  return runs.filter((run, index) => {
    bytes += run.bytes;
    return index >= keep || run.startedAt < oldest || bytes > maxSize * 1024 ** 2;
  });
}
