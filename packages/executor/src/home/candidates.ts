import { createHash } from "node:crypto";
import type { Changes } from "@reflexion/core";
import type { RunStore } from "../patch/run-store.ts";

/** Candidates' exact text, which events do not carry. */
export interface Candidates {
  /** Returns the id, which is the same for the same changes. */
  save(changes: Changes): string;
  load(id: string): Changes;
}

export function candidatesIn(store: RunStore): Candidates {
  const known = new Map<string, Changes>();
  return {
    save(changes) {
      const id = candidateId(changes);
      if (!known.has(id)) store.saveCandidate(id, changes);
      known.set(id, changes);
      return id;
    },
    load(id) {
      const changes = known.get(id) ?? store.candidate(id);
      if (!changes) throw new Error(`The candidate ${id} is missing from the run's store.`);
      return changes;
    },
  };
}

export function candidateId(changes: Changes): string {
  return createHash("sha256").update(JSON.stringify(changes)).digest("hex").slice(0, 12);
}
