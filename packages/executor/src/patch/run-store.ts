import { statSync } from "node:fs";
import { join } from "node:path";
import type { Changes } from "@reflexion/core";
import { attempt, loadRecord, namesIn, saveRecord } from "@reflexion/files";
import * as z from "zod";
import type { Patch } from "./patch.ts";

/** A confirmed result, and where it belongs. */
export interface Delivery {
  /** The folder that the patch's paths are relative to. */
  directory: string;
  /** The root of the project that the run was started in, where `undo` will look for it. */
  project: string;
  patch: Patch;
}

/**
 * A run's exact bytes, in private files beside the vault. The journal is redacted, so nothing may be written to a
 * project from it; these files are never exported or served.
 */
export interface RunStore {
  saveCandidate(id: string, changes: Changes): void;
  candidate(id: string): Changes | undefined;
  saveDelivery(delivery: Delivery): void;
  delivery(): Delivery | undefined;
}

const StoredChanges = z.record(z.string(), z.string().nullable());
const Bytes = z.string().transform((text) => Buffer.from(text, "base64"));
const StoredDelivery = z.object({
  directory: z.string(),
  project: z.string(),
  patch: z.array(
    z.object({ path: z.string(), before: Bytes.nullable(), after: Bytes.nullable(), mode: z.number().nullable() }),
  ),
});

export function runStore(home: string, runId: string): RunStore {
  const file = (name: string) => fileOf(home, runId, name);
  const encode = (bytes: Buffer | null) => bytes?.toString("base64") ?? null;
  return {
    saveCandidate: (id, changes) => saveRecord(file(id), changes),
    candidate: (id) => loadRecord(file(id), StoredChanges),
    saveDelivery(delivery) {
      const patch = delivery.patch.map((change) => ({
        ...change,
        before: encode(change.before),
        after: encode(change.after),
      }));
      saveRecord(file("delivery"), { ...delivery, patch });
    },
    delivery: () => loadRecord(file("delivery"), StoredDelivery),
  };
}

/** The runs that have a delivery, the latest first. */
export function deliveredRuns(home: string): string[] {
  const deliveries = namesIn(join(home, "runs")).flatMap((id) =>
    attempt(() => [{ id, at: statSync(fileOf(home, id, "delivery")).mtimeMs }], []),
  );
  return deliveries.sort((a, b) => b.at - a.at).map(({ id }) => id);
}

function fileOf(home: string, runId: string, name: string): string {
  return join(home, "runs", runId, `${name}.json`);
}
