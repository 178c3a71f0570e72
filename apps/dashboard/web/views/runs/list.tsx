import type { ListedRun, Outcome, RunList } from "@reflexion/core";
import { LIVE_MS } from "../../api/use-resource.ts";
import { duration, number } from "../../format.ts";
import { Facets, Menu, optionsOf } from "../../lists/filters.tsx";
import { Paged } from "../../lists/paged.tsx";
import { type Column, RowLink } from "../../lists/table.tsx";
import { useList } from "../../lists/use-list.ts";
import { Badge } from "../../parts/badge.tsx";
import { Heading } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { Ago, Elapsed } from "../../parts/time.tsx";

const OUTCOMES: Outcome[] = ["solved", "already-passing", "exhausted", "stuck", "blocked", "errored", "cancelled"];

const COLUMNS: Column<ListedRun>[] = [
  { title: "Run", kind: "main", cell: (run) => <Summary {...run} /> },
  { title: "Outcome", cell: ({ outcome, solvedBy }) => <Badge of={solvedBy === "replay" ? "replayed" : outcome} /> },
  { title: "Attempts", kind: "minor number", cell: (run) => onceEnded(run, run.attempts) },
  { title: "Tokens", kind: "minor number", cell: (run) => onceEnded(run, run.tokens) },
  { title: "Took", kind: "minor number", cell: timeTaken },
  { title: "Started", kind: "minor number", cell: ({ startedAt }) => <Ago time={startedAt} /> },
];

export function RunsView() {
  const list = useList<RunList>("/runs", LIVE_MS);
  const empty = (
    <Empty icon="run" title="No runs yet" commands={["reflexion fix -- npm test"]}>
      Start one in any terminal, and watch it here as it goes.
    </Empty>
  );
  return (
    <>
      <Heading title="Runs">From every terminal, as they happen.</Heading>
      <div className="filters">
        <Menu list={list} name="outcome" options={optionsOf(OUTCOMES)} />
        <Facets list={list} names={["project"]} />
      </div>
      <Loaded from={list.resource}>
        {(page) => <Paged list={list} noun="run" columns={COLUMNS} rows={page.runs} count={page} empty={empty} />}
      </Loaded>
    </>
  );
}

function Summary({ id, kind, title, project }: ListedRun) {
  const notes = (
    <>
      <span>{kind}</span>
      <code>{id}</code>
    </>
  );
  return (
    <RowLink href={`/runs/${encodeURIComponent(id)}`} notes={notes}>
      <strong>{project}</strong> {kind === "fix" ? <code>{title}</code> : title}
    </RowLink>
  );
}

/** A run's totals are stored when it ends. */
function onceEnded({ durationMs }: ListedRun, total: number): string {
  return durationMs === null ? "–" : number(total);
}

function timeTaken({ outcome, startedAt, durationMs }: ListedRun) {
  if (outcome === "running") return <Elapsed since={Date.parse(startedAt)} />;
  return durationMs === null ? "–" : duration(durationMs);
}
