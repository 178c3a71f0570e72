import type { ListedRun, RunList, RunStatus } from "@reflexion/core";
import { LIVE_MS } from "../../api/use-resource.ts";
import { dollars, number } from "../../format.ts";
import { Facets, Menu, optionsOf } from "../../lists/filters.tsx";
import { Paged } from "../../lists/paged.tsx";
import { type Column, RowLink } from "../../lists/table.tsx";
import { useList } from "../../lists/use-list.ts";
import { Badge } from "../../parts/badge.tsx";
import { Heading } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { Ago } from "../../parts/time.tsx";
import { Clock } from "./clock.tsx";

const OUTCOMES: RunStatus[] = [
  "running",
  "solved",
  "suggested",
  "already-passing",
  "exhausted",
  "stuck",
  "blocked",
  "errored",
  "cancelled",
  "killed",
];

const COLUMNS: Column<ListedRun>[] = [
  { title: "Run", kind: "main", cell: (run) => <Summary {...run} /> },
  { title: "Outcome", cell: (run) => <Badge of={outcomeOf(run)} /> },
  { title: "Attempts", kind: "minor number", cell: ({ attempts }) => number(attempts) },
  { title: "Tokens", kind: "minor number", cell: ({ tokens }) => number(tokens) },
  { title: "Cost", kind: "minor number", cell: ({ modelCalls, costUsd }) => (modelCalls > 0 ? dollars(costUsd) : "–") },
  { title: "Took", kind: "minor number", cell: (run) => <Clock run={run} /> },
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

function outcomeOf({ outcome, solvedBy }: ListedRun): string {
  if (outcome !== "solved" || !solvedBy) return outcome;
  return { replay: "replayed", derived: "derived", model: "solved" }[solvedBy];
}
