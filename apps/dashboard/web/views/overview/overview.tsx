import type { Stats } from "@reflexion/core";
import { Link } from "wouter";
import { useResource } from "../../api/use-resource.ts";
import { counted, number, percent, spaced } from "../../format.ts";
import { Heading, Section } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { Bars, Columns, Legend, sharesOf } from "./charts.tsx";
import { periodsOf } from "./periods.ts";
import { Savings } from "./savings.tsx";

export function OverviewView() {
  const resource = useResource<Stats>("/stats");
  return (
    <>
      <Heading title="Overview">How much the vault saves, and how often a failing check ends up passing.</Heading>
      <Loaded from={resource}>
        {(stats) => (
          <div className="stack roomy">
            <Savings {...stats} />
            <Totals {...stats} />
            <LeftOut {...stats} />
            {stats.runs > 0 ? (
              <Charts {...stats} />
            ) : (
              <Empty icon="chart" title="Nothing to chart yet" commands={["reflexion fix -- npm test"]}>
                The charts begin with the first run that has something to fix.
              </Empty>
            )}
          </div>
        )}
      </Loaded>
    </>
  );
}

function Totals({ runs, solved, withoutModel, lessons, failures }: Stats) {
  const { open, returned, fixed } = failures.byStatus;
  const totals = [
    { name: "Fix rate", value: percent(solved, runs), note: `${number(solved)} of ${counted(runs, "run")}` },
    {
      name: "Solved with no model",
      value: percent(withoutModel, solved),
      note: `${number(withoutModel)} of ${number(solved)} solved`,
    },
    { name: "Lessons", value: number(lessons.total), note: `${number(lessons.byOrigin.verified)} verified here` },
    { name: "Open failures", value: number(open), note: `${number(returned)} returned, ${number(fixed)} fixed` },
  ];
  return (
    <dl className="totals">
      {totals.map(({ name, value, note }) => (
        <div key={name} className="card">
          <dt>{name}</dt>
          <dd className="total">{value}</dd>
          <dd>{note}</dd>
        </div>
      ))}
    </dl>
  );
}

function LeftOut({ leftOut, suggested }: Stats) {
  const kinds = leftOut.map(({ outcome, runs }) => `${number(runs)} ${spaced(outcome)}`);
  return (
    <p className="muted small">
      Rates count the runs in the history that ended solved, suggested, exhausted or stuck.
      {suggested > 0 && " A suggestion does not count as solved."}
      {kinds.length > 0 && ` Left out: ${kinds.join(", ")}.`}
    </p>
  );
}

function Charts({ runs, days, categories, attempts }: Stats) {
  const { unit, periods } = periodsOf(days, Date.now());
  const mostRuns = Math.max(...attempts.map(({ runs }) => runs));
  const byCategory = categories.map(({ category, ...tally }) => ({
    id: category,
    label: <Link href={`/failures?category=${category}`}>{spaced(category)}</Link>,
    ...sharesOf(tally),
    value: percent(tally.solved, tally.runs),
    note: `of ${number(tally.runs)}`,
  }));
  const uncategorised = categories.reduce((rest, category) => rest - category.runs, runs);
  const without = uncategorised > 0 ? `, which ${counted(uncategorised, "run")} did not record` : "";
  const byAttempts = attempts.map(({ attempts, runs }) => ({
    id: attempts,
    label: attempts === 0 ? "no model" : counted(attempts, "attempt"),
    replay: attempts === 0 ? runs / mostRuns : 0,
    model: attempts === 0 ? 0 : runs / mostRuns,
    value: number(runs),
    note: runs === 1 ? "run" : "runs",
  }));
  return (
    <>
      <div className="card chart">
        <Section title="Fix rate over time" note={`By ${unit}, in UTC`}>
          <Columns periods={periods} />
          <Legend />
        </Section>
      </div>
      <div className="pair roomy">
        <div className="card chart">
          <Section title="Fix rate by category" note={`Of the first failure${without}`}>
            <Bars rows={byCategory} hasRest />
          </Section>
        </div>
        <div className="card chart">
          <Section title="Attempts to solve" note={attempts.length === 0 ? "No run is solved yet" : undefined}>
            <Bars rows={byAttempts} />
          </Section>
        </div>
      </div>
    </>
  );
}
