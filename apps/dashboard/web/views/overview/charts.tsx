import type { ReactNode } from "react";
import { counted, percent } from "../../format.ts";
import type { Period } from "./periods.ts";

/** Shares of a whole bar, from 0 to 1. */
interface Shares {
  replay: number;
  model: number;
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

function Column({ start, runs, solved, replayed, tick }: Period & { tick: boolean }) {
  const date = start.toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
  const summary = `${date}: ${percent(solved, runs)} of ${counted(runs, "run")} solved, ${replayed} by replay`;
  return (
    <li aria-hidden={runs === 0}>
      {runs > 0 && <Stack replay={replayed / runs} model={(solved - replayed) / runs} hasRest />}
      {runs > 0 && <span className="tip">{summary}</span>}
      {tick && (
        <span className="tick" aria-hidden="true">
          {date}
        </span>
      )}
    </li>
  );
}

function Stack({ replay, model, hasRest }: Shares & { hasRest?: boolean }) {
  return (
    <span className={hasRest ? "shares unsolved" : "shares"}>
      <span className="by-replay" style={{ flexBasis: `${100 * replay}%` }} />
      <span className="by-model" style={{ flexBasis: `${100 * model}%` }} />
    </span>
  );
}

export function Legend() {
  return (
    <ul className="legend">
      <li>
        <span className="by-replay" /> Solved by replay
      </li>
      <li>
        <span className="by-model" /> Solved by a model
      </li>
      <li>
        <span className="unsolved" /> Not solved
      </li>
    </ul>
  );
}
