import type { Failure, Recalled, Recollection } from "@reflexion/core";
import { spaced } from "../../format.ts";
import { FailureTitle, placeOf, TriedInVain } from "../../parts/failure.tsx";
import { LessonCard } from "../../parts/lesson-card.tsx";
import { Section } from "../../parts/page.tsx";
import { Prose } from "../../parts/prose.tsx";
import { Command, Empty } from "../../parts/states.tsx";

export function Findings({ failure, matches, tried, others }: Recalled) {
  if (!failure) {
    return (
      <Empty icon="search" title="There is no failure in that text">
        Paste the whole output, with its traceback or the compiler's own lines.
      </Empty>
    );
  }
  return (
    <>
      <Finding title={others.length > 0 ? "The first failure" : "Diagnosis"} {...{ failure, matches, tried }} />
      {others.map((other) => (
        <Finding key={other.failure.fingerprint} title="A later failure" {...other} />
      ))}
    </>
  );
}

function Finding({ title, failure, matches, tried }: Recollection & { title: string; failure: Failure }) {
  return (
    <>
      <Section title={title}>
        <div className="card stack">
          <div>
            <FailureTitle failure={failure} />
            <div className="dotted muted">
              {failure.language && <span>{failure.language}</span>}
              <span>{spaced(failure.category)}</span>
              {placeOf(failure)}
            </div>
          </div>
          <Prose text={failure.suggestion} />
        </div>
        {matches.map((match) => (
          <LessonCard key={match.id} lesson={match} reason={match.reason} />
        ))}
        {matches.length === 0 && <p className="muted">No lesson matches this failure. A confirmed fix leaves one:</p>}
        {matches.length === 0 && <Command text="reflexion fix -- COMMAND" />}
      </Section>
      <TriedInVain tried={tried} />
    </>
  );
}
