import type { Lesson, LessonList } from "@reflexion/core";
import { firstLine, number } from "../../format.ts";
import { Facets, Search } from "../../lists/filters.tsx";
import { Paged } from "../../lists/paged.tsx";
import { type Column, RowLink } from "../../lists/table.tsx";
import { useList } from "../../lists/use-list.ts";
import { Badge } from "../../parts/badge.tsx";
import { FailureTitle } from "../../parts/failure.tsx";
import { Heading } from "../../parts/page.tsx";
import { Prose } from "../../parts/prose.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { Ago } from "../../parts/time.tsx";
import { ForgottenNotice } from "./forgotten.tsx";

const COLUMNS: Column<Lesson>[] = [
  { title: "Lesson", kind: "main", cell: (lesson) => <Summary {...lesson} /> },
  { title: "Origin", cell: ({ origin, retired }) => <Badge of={retired ? "retired" : origin} /> },
  { title: "Language", kind: "minor", cell: ({ failure }) => failure.language },
  { title: "Helped", kind: "minor number", cell: ({ record }) => number(record.helped) },
  { title: "Added", kind: "minor number", cell: ({ createdAt }) => <Ago time={createdAt} /> },
];

export function LessonsView() {
  const list = useList<LessonList>("/lessons");
  const empty = (
    <Empty icon="lesson" title="No lessons yet" commands={["reflexion fix -- npm test", "reflexion vault import FILE"]}>
      A fix becomes a lesson once its check has passed. You can also bring in your team's.
    </Empty>
  );
  return (
    <>
      <Heading title="Lessons">What cured each failure, ready for the next project that meets it.</Heading>
      <ForgottenNotice />
      <div className="filters">
        <Search list={list} label="Search lessons" />
        <Facets list={list} names={["language", "category", "project", "origin"]} />
      </div>
      <Loaded from={list.resource}>
        {(page) => <Paged list={list} noun="lesson" columns={COLUMNS} rows={page.lessons} count={page} empty={empty} />}
      </Loaded>
    </>
  );
}

function Summary({ id, failure, advice }: Lesson) {
  return (
    <RowLink href={`/lessons/${encodeURIComponent(id)}`} notes={<Prose text={firstLine(advice)} />}>
      <FailureTitle failure={failure} />
    </RowLink>
  );
}
