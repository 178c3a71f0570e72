import type { ReactNode } from "react";
import { counted, percent } from "../../format.ts";
import type { Period, RunTally } from "./periods.ts";

const PARTS = {
  replay: "Solved by replay",
  derived: "By the library or toolchain",
  model: "By a model",
  suggestion: "Suggested",
};

/** Shares of a whole bar, from 0 to 1. */
type Shares = Partial<Record<keyof typeof PARTS, number>>;

export function sharesOf({ runs, solved, replayed, derived, suggested }: RunTally): Shares {
  const model = solved - replayed - derived;
  return { replay: replayed / runs, derived: derived / runs, model: model / runs, suggestion: suggested / runs };
}

interface Bar extends Shares {
  id: string | number;
  label: ReactNode;
  value: string;
  note: string;
}

/** `hasRest` draws the remainder of each bar as runs that were not solved. */
export function Bars({ rows, hasRest }: { rows: Bar[]; hasRest?: boolean }) {
  return (
    <ul className="bars">
      {rows.map(({ id, label, value, note, ...shares }) => (
        <li key={id}>
          <span>{label}</span>
          <Stack {...shares} hasRest={hasRest} />
          <strong>{value}</strong>
          <span className="muted">{note}</span>
        </li>
      ))}
    </ul>
  );
}

export function Columns({ periods }: { periods: Period[] }) {
  const ticks = [periods[0], periods[Math.floor(periods.length / 2)], periods.at(-1)];
  return (
    <div className="columns">
      <div className="scale" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <ol>
        {periods.map((period) => (
          <Column key={period.start.getTime()} {...period} tick={ticks.includes(period)} />
        ))}
      </ol>
    </div>
  );
}

function Column({ start, tick, ...tally }: Period & { tick: boolean }) {
  const { runs, solved, replayed, derived, suggested } = tally;
  const date = start.toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
  const parts = Object.entries({ "by replay": replayed, derived, suggested }).filter(([, count]) => count > 0);
  const summary = [
    `${date}: ${percent(solved, runs)} of ${counted(runs, "run")} solved`,
    ...parts.map(([name, count]) => `${count} ${name}`),
  ];
  return (
    <li aria-hidden={runs === 0} tabIndex={runs > 0 ? 0 : undefined}>
      {runs > 0 && <Stack {...sharesOf(tally)} hasRest />}
      {runs > 0 && <span className="tip">{summary.join(", ")}</span>}
      {tick && (
        <span className="tick" aria-hidden="true">
          {date}
        </span>
      )}
    </li>
  );
}

function Stack({ hasRest, ...shares }: Shares & { hasRest?: boolean }) {
  return (
    <span className={hasRest ? "shares unsolved" : "shares"}>
      {Object.entries(shares).map(([part, share]) => (
        <span key={part} className={`by-${part}`} style={{ flexBasis: `${100 * share}%` }} />
      ))}
    </span>
  );
}

export function Legend() {
  return (
    <ul className="legend">
      {Object.entries(PARTS).map(([part, name]) => (
        <li key={part}>
          <span className={`by-${part}`} /> {name}
        </li>
      ))}
      <li>
        <span className="unsolved" /> Not solved
      </li>
    </ul>
  );
}
