import type { ListedRun } from "@reflexion/core";
import { duration } from "../../format.ts";
import { Elapsed } from "../../parts/time.tsx";

type Timed = Pick<ListedRun, "outcome" | "updatedAt"> & { durationMs?: number | null };

/** The time that a run has worked, without any wait for its resumption. */
export function Clock({ run: { outcome, updatedAt, durationMs } }: { run: Timed }) {
  if (outcome === "running") return <Elapsed since={Date.parse(updatedAt) - (durationMs ?? 0)} />;
  return typeof durationMs === "number" ? duration(durationMs) : "–";
}
