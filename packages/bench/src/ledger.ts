import { join } from "node:path";
import { Category, type TimedEvent, Tokens } from "@reflexion/core";
import { loadRecord, writeWhole } from "@reflexion/files";
import * as z from "zod";
import { digest } from "./order.ts";
import { STRATEGIES, type Strategy } from "./strategies.ts";

/** One strategy on one case. */
export const Trial = z.object({
  id: z.string(),
  strategy: z.enum(STRATEGIES),
  /** `unfit` is a case that cannot be run here, or that does not fail. Only `passed` and `failed` are scored. */
  status: z.enum(["passed", "failed", "provider-fault", "unfit"]),
  reason: z.string(),
  /** Whether the loop said that it had solved it. */
  claimed: z.boolean(),
  replayed: z.boolean(),
  /** The coder's attempts: the category of the failure that each set out to mend, and whether its check then passed. */
  rounds: z.array(z.object({ category: Category.nullable(), passed: z.boolean() })),
  modelCalls: z.number(),
  tokens: Tokens,
  durationMs: z.number(),
  /** What it taught, as an export. */
  lessons: z.string(),
});
export type Trial = z.infer<typeof Trial>;

export interface Ledger {
  find(strategy: Strategy, id: string): Trial | undefined;
  save(trial: Trial, transcript: readonly TimedEvent[]): void;
}

/** A file for each trial, which appears whole or not at all. So a killed bench loses none, and counts none twice. */
export function ledgerIn(folder: string): Ledger {
  const fileOf = (strategy: Strategy, id: string) =>
    join(folder, strategy, `${id.replace(/\W+/g, "-").slice(0, 60)}-${digest(id).slice(0, 6)}.json`);
  return {
    find: (strategy, id) => loadRecord(fileOf(strategy, id), Trial),
    save(trial, transcript) {
      writeWhole(fileOf(trial.strategy, trial.id), JSON.stringify({ ...trial, transcript }, null, 2));
    },
  };
}
