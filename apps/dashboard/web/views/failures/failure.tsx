import type { ShownFailure } from "@reflexion/core";
import { useResource } from "../../api/use-resource.ts";
import { Output } from "../../code/output.tsx";
import { counted, spaced } from "../../format.ts";
import { type Column, Table } from "../../lists/table.tsx";
import { Badge } from "../../parts/badge.tsx";
import { placeOf, titleOf } from "../../parts/failure.tsx";
import { LessonCard } from "../../parts/lesson-card.tsx";
import { Heading, Section, WithFacts } from "../../parts/page.tsx";
import { Prose } from "../../parts/prose.tsx";
import { RunLink } from "../../parts/run-link.tsx";
import { Command, Loaded } from "../../parts/states.tsx";
import { Ago } from "../../parts/time.tsx";

const SIGHTINGS: Column<ShownFailure["sightings"][number]>[] = [
  { title: "Project", kind: "main", cell: ({ project }) => <span className="row-note">{project}</span> },
  { title: "By", cell: ({ runId }) => (runId ? <RunLink id={runId} /> : <code>check</code>) },
  { title: "When", kind: "number", cell: ({ at }) => <Ago time={at} /> },
];

const PROJECTS: Column<ShownFailure["byProject"][number]>[] = [
  { title: "Project", kind: "main", cell: ({ project }) => <span className="row-note">{project}</span> },
  { title: "Status", cell: ({ status }) => <Badge of={status} /> },
  { title: "Last seen", kind: "number", cell: ({ lastSeen }) => <Ago time={lastSeen} /> },
];

export function FailureView({ id }: { id: string }) {
  const resource = useResource<ShownFailure>(`/failures/${encodeURIComponent(id)}`);
  return <Loaded from={resource}>{(failure) => <FailurePage failure={failure} />}</Loaded>;
}

function FailurePage({ failure }: { failure: ShownFailure }) {
  const { id, suggestion, lessons, diagnoses, sightings, count, stillIn, byProject } = failure;
  const guesses = diagnoses.filter(({ source }) => source !== "rule");
  return (
    <>
      <Heading title={titleOf(failure)} within={{ name: "Failures", path: "/failures", id }}>
        <Prose text={suggestion} />
      </Heading>
      <WithFacts facts={factsOf(failure)}>
        <Section title="Projects" note={stillIn.length > 0 ? `Still in ${stillIn.join(", ")}` : "None still has it"}>
          <Table columns={PROJECTS} rows={byProject} />
        </Section>
        <Section title="Latest output">
          <Output text={failure.output} />
        </Section>
        <Section title="Lessons" note={lessons.length === 0 ? "None yet. A confirmed fix leaves one:" : undefined}>
          {lessons.length === 0 && <Command text="reflexion fix -- COMMAND" />}
          {lessons.map((lesson) => (
            <LessonCard key={lesson.id} lesson={lesson} />
          ))}
        </Section>
        {guesses.length > 0 && <Diagnoses diagnoses={guesses} />}
        <Section
          title="Where it was met"
          note={sightings.length < count ? `The latest ${sightings.length}` : undefined}
        >
          <Table columns={SIGHTINGS} rows={sightings} />
        </Section>
      </WithFacts>
    </>
  );
}

function Diagnoses({ diagnoses }: Pick<ShownFailure, "diagnoses">) {
  const verdictOn = (helped: boolean | null) => (helped ? "helped" : "did not help");
  return (
    <Section title="Diagnoses" note="Guesses, and what came of them">
      <ul className="card entries">
        {diagnoses.map(({ cause, strategy, helped }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a diagnosis has no id, and its row holds no state.
          <li key={place}>
            <Prose text={`${cause} ${strategy}`} />
            <Badge of={helped === null ? "untried" : verdictOn(helped)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function factsOf(failure: ShownFailure) {
  return {
    Status: <Badge of={failure.status} />,
    Met: counted(failure.count, "time"),
    "Last seen": <Ago time={failure.lastSeen} />,
    "First seen": <Ago time={failure.firstSeen} />,
    Language: failure.language,
    Category: spaced(failure.category),
    Place: placeOf(failure),
    Test: failure.test && <code>{failure.test}</code>,
  };
}
