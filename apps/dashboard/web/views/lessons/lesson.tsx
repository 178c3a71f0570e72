import type { LessonUse, ShownLesson } from "@reflexion/core";
import { useResource } from "../../api/use-resource.ts";
import { Diff } from "../../code/diff.tsx";
import { Output } from "../../code/output.tsx";
import { counted, EVIDENCE, KINDS, spaced } from "../../format.ts";
import { type Column, Table } from "../../lists/table.tsx";
import { Badge } from "../../parts/badge.tsx";
import { TriedInVain, titleOf } from "../../parts/failure.tsx";
import { Related } from "../../parts/lesson-card.tsx";
import { Heading, Section, WithFacts } from "../../parts/page.tsx";
import { Prose } from "../../parts/prose.tsx";
import { RunLink } from "../../parts/run-link.tsx";
import { Loaded } from "../../parts/states.tsx";
import { Ago } from "../../parts/time.tsx";
import { LessonActions } from "./actions.tsx";
import { EditNotes } from "./edit.tsx";
import { Preview } from "./preview.tsx";
import { kindOf, pathOf, trustOf } from "./standing.ts";

const USES: Column<LessonUse>[] = [
  { title: "Project", kind: "main", cell: ({ project }) => <span className="row-note">{project}</span> },
  { title: "How it went", cell: resultsOf },
  { title: "Latest", kind: "minor", cell: ({ runId }) => runId && <RunLink id={runId} /> },
  { title: "When", kind: "minor number", cell: ({ at }) => <Ago time={at} /> },
];

export function LessonView({ id }: { id: string }) {
  const resource = useResource<ShownLesson>(pathOf({ id }));
  return <Loaded from={resource}>{(lesson) => <LessonPage lesson={lesson} onChange={resource.reload} />}</Loaded>;
}

function LessonPage({ lesson, onChange }: { lesson: ShownLesson; onChange(): void }) {
  const { id, failure, cause, advice, diff, rewrite, uses } = lesson;
  const isHearsay = lesson.origin === "imported" || lesson.origin === "reported";
  return (
    <>
      <Heading
        title={titleOf(failure)}
        within={{ name: "Lessons", path: "/lessons", id }}
        actions={<LessonActions lesson={lesson} onChange={onChange} />}
      >
        <span className="actions">
          <Badge of={trustOf(lesson)} />
          <Badge of={kindOf(lesson)} />
          {kindOf(lesson) === lesson.kind && KINDS[lesson.kind]}
        </span>
      </Heading>
      <WithFacts facts={factsOf(lesson)}>
        <div className="card stack">
          {cause && <Statement title="Cause" text={cause} />}
          <Statement title="Advice" text={advice} />
          <EditNotes lesson={lesson} onChange={onChange} />
        </div>
        {rewrite && <RewriteSection lesson={lesson} />}
        {diff && (
          <Section title="The fix" note={isHearsay ? "By its own account" : undefined}>
            <Diff diff={diff} language={failure.language} />
          </Section>
        )}
        <Section title="The error">
          <Output text={failure.output} />
        </Section>
        <Section title="Where it was used" note={uses.length === 0 ? "Nowhere yet" : undefined}>
          {uses.length > 0 && <Table columns={USES} rows={uses} />}
        </Section>
        <TriedInVain tried={lesson.tried} />
      </WithFacts>
    </>
  );
}

function Statement({ title, text }: { title: string; text: string }) {
  return (
    <section className="statement">
      <h2>{title}</h2>
      <Prose text={text} />
    </section>
  );
}

function RewriteSection({ lesson }: { lesson: ShownLesson }) {
  const note =
    lesson.preview.length > 0
      ? "What its rules wrote when they were run on a sample. A capital letter stands for any code."
      : "This release can run none of its rules.";
  return (
    <Section title="The rewrite" note={note}>
      <Preview lesson={lesson} />
    </Section>
  );
}

function resultsOf({ confirmed, replayed, shown, helped, failed }: LessonUse) {
  const counts = Object.entries({ confirmed, replayed, shown, helped, "did not help": failed });
  return (
    <span className="actions">
      {counts.map(([what, count]) => count > 0 && <Badge key={what} of={what} times={count} />)}
    </span>
  );
}

function factsOf(lesson: ShownLesson) {
  const { origin, evidence, command, record, related, runId, failure } = lesson;
  const libraries = Object.entries(lesson.libraries).map((library) => library.join(" "));
  return {
    Origin: <Badge of={origin} />,
    Standing: standingOf(lesson),
    Evidence:
      origin === "verified" ? evidence && EVIDENCE[evidence] : record.helped === 0 && "No check has passed here",
    Command: command && <code>{command}</code>,
    Record:
      record.helped + record.failed > 0 &&
      `Helped in ${record.helped} of ${counted(record.helped + record.failed, "use")}`,
    Project: lesson.project && `${lesson.project}${lesson.private ? " (private)" : ""}`,
    "Learned in": runId && <RunLink id={runId} />,
    Added: <Ago time={lesson.createdAt} />,
    Language: failure.language,
    Category: spaced(failure.category),
    Libraries: libraries.join(", "),
    Related: related.length > 0 && <Related items={related} />,
  };
}

function standingOf({ retired, trusted, withdrawn, preview, record }: ShownLesson): string {
  if (retired) return "Retired: it kept failing";
  if (withdrawn) return "Advice only: you withdrew your trust";
  if (!trusted) return "Advice only, until trusted";
  if (preview.length === 0) return "Trusted, with no rewrite to replay";
  return record.replayed > 0
    ? `Trusted, and replayed in ${counted(record.replayed, "run")}`
    : "Trusted, and not yet replayed";
}
