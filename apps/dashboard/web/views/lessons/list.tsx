import type { Lesson, LessonList, ListedLesson } from "@reflexion/core";
import { useResource } from "../../api/use-resource.ts";
import { firstLine, number } from "../../format.ts";
import { Facets, optionsOf, Search, Segments } from "../../lists/filters.tsx";
import { Paged } from "../../lists/paged.tsx";
import { type Column, RowLink } from "../../lists/table.tsx";
import { type ListState, useList } from "../../lists/use-list.ts";
import { Badge } from "../../parts/badge.tsx";
import { FailureTitle } from "../../parts/failure.tsx";
import { Heading } from "../../parts/page.tsx";
import { Prose } from "../../parts/prose.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { Ago } from "../../parts/time.tsx";
import { ForgottenNotice } from "./forgotten.tsx";
import { kindOf, pathOf, trustOf } from "./standing.ts";

const COLUMNS: Column<ListedLesson>[] = [
  { title: "Lesson", kind: "main", cell: (lesson) => <Summary {...lesson} /> },
  { title: "Trust", cell: (lesson) => <Badge of={trustOf(lesson)} /> },
  { title: "Kind", kind: "minor", cell: (lesson) => <Kind lesson={lesson} /> },
  { title: "Origin", kind: "minor", cell: ({ origin }) => origin },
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
        <TrustFilter list={list} />
        <Search list={list} label="Search lessons" />
        <Facets list={list} names={["language", "category", "project", "origin"]} />
      </div>
      <Loaded from={list.resource}>
        {(page) => <Paged list={list} noun="lesson" columns={COLUMNS} rows={page.lessons} count={page} empty={empty} />}
      </Loaded>
    </>
  );
}

function TrustFilter({ list }: { list: ListState }) {
  const waiting = useResource<LessonList>("/lessons?trust=unreviewed&limit=0&countUpTo=100").answer;
  const count = waiting?.total ? ` (${waiting.total}${waiting.capped ? "+" : ""})` : "";
  const options = [{ id: "unreviewed", name: `to review${count}` }, ...optionsOf(["trusted", "withdrawn"])];
  return <Segments list={list} name="trust" options={options} />;
}

/** Only the kind that is a warning stands out. */
function Kind({ lesson }: { lesson: ListedLesson }) {
  return lesson.kind === "loosening" ? <Badge of={lesson.kind} /> : kindOf(lesson);
}

function Summary({ id, failure, advice }: Lesson) {
  return (
    <RowLink href={pathOf({ id })} notes={<Prose text={firstLine(advice)} />}>
      <FailureTitle failure={failure} />
    </RowLink>
  );
}
