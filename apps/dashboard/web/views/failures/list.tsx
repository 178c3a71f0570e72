import type { FailureList, FailureStatus, ListedFailure } from "@reflexion/core";
import { Link } from "wouter";
import { counted, number, spaced } from "../../format.ts";
import { Facets, optionsOf, Search, Segments } from "../../lists/filters.tsx";
import { Paged } from "../../lists/paged.tsx";
import { type Column, RowLink } from "../../lists/table.tsx";
import { useList } from "../../lists/use-list.ts";
import { Badge } from "../../parts/badge.tsx";
import { FailureTitle, placeOf } from "../../parts/failure.tsx";
import { Heading } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { Ago } from "../../parts/time.tsx";

const STATUSES: FailureStatus[] = ["open", "returned", "fixed"];

const COLUMNS: Column<ListedFailure>[] = [
  { title: "Failure", kind: "main", cell: (failure) => <Summary failure={failure} /> },
  { title: "Status", cell: ({ status }) => <Badge of={status} /> },
  { title: "Count", kind: "minor number", cell: ({ count }) => number(count) },
  { title: "Projects", kind: "minor", cell: ({ projects }) => <Projects names={projects} /> },
  { title: "Last seen", kind: "minor number", cell: ({ lastSeen }) => <Ago time={lastSeen} /> },
];

export function FailuresView() {
  const list = useList<FailureList>("/failures");
  const paste = (
    <Link className="button" href="/diagnose">
      Paste an error
    </Link>
  );
  const empty = (
    <Empty
      icon="failure"
      title="No failures yet"
      commands={["reflexion check -- npm test", "reflexion demo --dashboard"]}
    >
      Run a failing command through Reflexion and its errors appear here. The demo shows a vault with something in it.
    </Empty>
  );
  return (
    <>
      <Heading title="Failures" actions={paste}>
        Every error met in your projects, grouped by fingerprint.
      </Heading>
      <div className="filters">
        <Segments list={list} name="status" options={optionsOf(STATUSES)} />
        <Search list={list} label="Search failures" />
        <Facets list={list} names={["language", "category", "project", "origin"]} />
      </div>
      <Loaded from={list.resource}>
        {(page) => (
          <Paged list={list} noun="failure" columns={COLUMNS} rows={page.failures} count={page} empty={empty} />
        )}
      </Loaded>
    </>
  );
}

function Summary({ failure }: { failure: ListedFailure }) {
  const { id, language, category, lessonIds, projects, stillIn } = failure;
  const notes = (
    <>
      {language && <span>{language}</span>}
      <span>{spaced(category)}</span>
      {stillIn.length > 0 && projects.length > 1 && <span>still in {stillIn.join(", ")}</span>}
      {placeOf(failure)}
      {lessonIds.length > 0 && <span>{counted(lessonIds.length, "lesson")}</span>}
    </>
  );
  return (
    <RowLink href={`/failures/${encodeURIComponent(id)}`} notes={notes}>
      <FailureTitle failure={failure} />
    </RowLink>
  );
}

function Projects({ names: [first, ...others] }: { names: string[] }) {
  return (
    <span className="first-of">
      <span className="clipped">{first}</span>
      {others.length > 0 && <span className="tally">+{others.length}</span>}
    </span>
  );
}
