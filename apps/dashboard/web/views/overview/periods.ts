import type { Stats } from "@reflexion/core";

export interface Period {
  /** Its first day. */
  start: Date;
  runs: number;
  solved: number;
  replayed: number;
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
    return { start: new Date((first + place * length) * DAY_MS), runs: 0, solved: 0, replayed: 0 };
  });
  for (const { number, runs, solved, replayed } of numbered) {
    const period = periods[Math.floor((number - first) / length)];
    if (!period) continue;
    period.runs += runs;
    period.solved += solved;
    period.replayed += replayed;
  }
  return { unit: length === 1 ? "day" : "week", periods };
}
