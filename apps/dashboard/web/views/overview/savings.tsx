import type { Stats } from "@reflexion/core";
import { counted, number, percent } from "../../format.ts";
import { Bars } from "./charts.tsx";

const SOURCES = [
  { source: "lesson", label: "A lesson", part: "replay" },
  { source: "library", label: "The library", part: "derived" },
  { source: "toolchain", label: "The toolchain", part: "derived" },
  { source: "repeat", label: "An earlier fix, repeated", part: "model" },
] as const;

/** What the vault is worth: the cures that no model was asked for, by who found them. */
export function Savings({ cures }: Pick<Stats, "cures">) {
  const saved = SOURCES.reduce((sum, { source }) => sum + cures[source], 0);
  const all = saved + cures.model;
  const rows = SOURCES.map(({ source, label, part }) => ({
    id: source,
    label,
    [part]: cures[source] / Math.max(1, saved),
    value: number(cures[source]),
    note: cures[source] === 1 ? "cure" : "cures",
  }));
  return (
    <section className="card chart savings">
      <div>
        <h2>Cures that needed no model</h2>
        <p className="total">{number(saved)}</p>
        <p className="muted small">{all > 0 ? `${percent(saved, all)} of ${counted(all, "cure")}` : "No cure yet"}</p>
      </div>
      <Bars rows={rows} />
    </section>
  );
}
