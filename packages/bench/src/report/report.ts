import type { Trial } from "../ledger.ts";
import { STRATEGY_NOTES, type Strategy } from "../strategies.ts";

export interface Setup {
  file: string;
  model: string;
  team: string;
  attempts: number;
  seed: number;
  isolation: string;
  /** The folder that holds each trial's whole journal. */
  transcripts: string;
}

/** Of `total` tries, how many `passed`. */
export interface Share {
  passed: number;
  total: number;
}

export interface Row extends Share {
  strategy: Strategy;
  note: string;
  /** 95%, by Wilson's method. */
  interval: [low: number, high: number];
  /** The loop said solved, and the hidden tests did not agree. */
  falsePasses: number;
  replayed: number;
  /** Neither is part of `total`. */
  providerFaults: number;
  unfit: number;
  /** How often the visible check passed at the first attempt, the second and so on. */
  byRound: Share[];
  /** The same, by the category of the failure that the attempt set out to mend. */
  byCategory: Record<string, Share>;
  modelCalls: number;
  tokens: number;
  durationMs: number;
}

/** Over the cases that both were scored on. */
export interface Pair {
  strategy: Strategy;
  against: Strategy;
  wins: number;
  losses: number;
}

export interface Report extends Setup {
  version: 1;
  strategies: Row[];
  pairs: Pair[];
  trials: Omit<Trial, "lessons">[];
}

export function reportOf(setup: Setup, strategies: readonly Strategy[], trials: readonly Trial[]): Report {
  const of = (strategy: Strategy) => trials.filter((trial) => trial.strategy === strategy);
  const pairs = strategies.flatMap((strategy, index) =>
    strategies.slice(0, index).map((against) => {
      const wins = countAhead(of(strategy), of(against));
      return { strategy, against, wins, losses: countAhead(of(against), of(strategy)) };
    }),
  );
  const listed = strategies.flatMap((strategy) => of(strategy).toSorted((a, b) => a.id.localeCompare(b.id)));
  return {
    version: 1,
    ...setup,
    strategies: strategies.map((strategy) => rowOf(strategy, of(strategy))),
    pairs,
    trials: listed.map(({ lessons, ...trial }) => trial),
  };
}

function rowOf(strategy: Strategy, trials: readonly Trial[]): Row {
  const having = (status: Trial["status"]) => trials.filter((trial) => trial.status === status);
  const scored = [...having("passed"), ...having("failed")];
  const share = { passed: having("passed").length, total: scored.length };
  const sum = (measure: (trial: Trial) => number) => scored.reduce((total, trial) => total + measure(trial), 0);
  const rounds = scored.flatMap((trial) => trial.rounds.map((round, index) => ({ ...round, index })));
  const indices = [...new Set(rounds.map(({ index }) => index))];
  const categories = [...new Set(rounds.flatMap(({ category }) => category ?? []))].sort();
  return {
    strategy,
    note: STRATEGY_NOTES[strategy],
    ...share,
    interval: wilson(share),
    falsePasses: having("failed").filter(({ claimed }) => claimed).length,
    replayed: having("passed").filter(({ replayed }) => replayed).length,
    providerFaults: having("provider-fault").length,
    unfit: having("unfit").length,
    byRound: indices.map((index) => shareOf(rounds.filter((round) => round.index === index))),
    byCategory: Object.fromEntries(
      categories.map((name) => [name, shareOf(rounds.filter(({ category }) => category === name))]),
    ),
    modelCalls: sum(({ modelCalls }) => modelCalls),
    tokens: sum(({ tokens }) => tokens.input + tokens.output),
    durationMs: sum(({ durationMs }) => durationMs),
  };
}

function shareOf(tries: readonly { passed: boolean }[]): Share {
  return { passed: tries.filter(({ passed }) => passed).length, total: tries.length };
}

function countAhead(ours: readonly Trial[], theirs: readonly Trial[]): number {
  const failed = new Set(theirs.filter(({ status }) => status === "failed").map(({ id }) => id));
  return ours.filter(({ id, status }) => status === "passed" && failed.has(id)).length;
}

/** Unlike the normal approximation, it stays honest for few cases and for rates near 0 or 1. */
export function wilson({ passed, total }: Share): [number, number] {
  if (total === 0) return [0, 1];
  const z = 1.96;
  const centre = (passed + z ** 2 / 2) / (total + z ** 2);
  const margin = (z * Math.sqrt((passed * (total - passed)) / total + z ** 2 / 4)) / (total + z ** 2);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}
