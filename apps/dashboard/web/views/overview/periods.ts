import type { Stats } from "@reflexion/core";

const COUNTS = ["runs", "solved", "replayed", "derived", "suggested"] as const;
export type RunTally = Record<(typeof COUNTS)[number], number>;

export interface Period extends RunTally {
  /** Its first day. */
  start: Date;
}

const DAY_MS = 86_400_000;
const FEWEST = 14;
const MOST = 52;

/** Even periods that end today, with the idle ones filled in: days, or weeks once days would be too many to draw. */
export function periodsOf(days: Stats["days"], now: number): { unit: "day" | "week"; periods: Period[] } {
  const dayNumber = (time: number) => Math.floor(time / DAY_MS);
  const numbered = days.map((tally) => ({ ...tally, number: dayNumber(Date.parse(tally.day)) }));
  const today = Math.max(dayNumber(now), numbered.at(-1)?.number ?? 0);
  const span = today - (numbered[0]?.number ?? today) + 1;
  const length = span > MOST ? 7 : 1;
  const count = Math.min(MOST, Math.max(FEWEST, Math.ceil(span / length)));
  const first = today - count * length + 1;

  const periods = Array.from({ length: count }, (_, place) => {
    const start = new Date((first + place * length) * DAY_MS);
    return { start, runs: 0, solved: 0, replayed: 0, derived: 0, suggested: 0 };
  });
  for (const tally of numbered) {
    const period = periods[Math.floor((tally.number - first) / length)];
    if (period) for (const count of COUNTS) period[count] += tally[count];
  }
  return { unit: length === 1 ? "day" : "week", periods };
}
