import type { ShownRun } from "@reflexion/core";
import { useEffect, useState } from "react";
import { LIVE_MS, useResource } from "../../api/use-resource.ts";
import { Verbatim } from "../../code/output.tsx";
import { Badge } from "../../parts/badge.tsx";
import { Heading, Section, WithFacts } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { Change } from "./change.tsx";
import { Cures } from "./cures.tsx";
import { Ending } from "./ending.tsx";
import { factsOf } from "./facts.tsx";
import { LiveBar } from "./live-bar.tsx";
import { Timeline } from "./timeline.tsx";

/** A job that was sent over HTTP has no journal until it begins. */
type Unbegun = Pick<ShownRun, "reason"> & { outcome: string };

export function RunView({ id }: { id: string }) {
  const [isLive, setLive] = useState(false);
  const resource = useResource<ShownRun | Unbegun>(`/runs/${encodeURIComponent(id)}`, isLive ? LIVE_MS : undefined);
  const outcome = resource.answer?.outcome;
  useEffect(() => setLive(outcome === "running" || outcome === "queued"), [outcome]);
  return (
    <Loaded from={resource}>
      {(run) =>
        "events" in run ? (
          <RunPage run={run} />
        ) : (
          <Empty icon="run" title={`This job is ${run.outcome}`}>
            {run.reason ?? "It has not begun yet."}
          </Empty>
        )
      }
    </Loaded>
  );
}

function RunPage({ run }: { run: ShownRun }) {
  const { id, title, job, outcome, events, steps = [], testsBefore } = run;
  return (
    <>
      <Heading title={title} within={{ name: "Runs", path: "/runs", id }}>
        <output className="actions">
          <Badge of={outcome} />
          {job.kind === "fix" ? "A fix" : "A new program"} in {job.project.name}
        </output>
      </Heading>
      <WithFacts facts={factsOf(run)}>
        {outcome !== "running" && <Ending run={run} />}
        {job.kind === "run" && job.goal.trim() !== title && (
          <Section title="Task">
            <Verbatim text={job.goal} />
          </Section>
        )}
        {steps.length > 0 && (
          <Section title="Steps" note="The edits that were kept">
            <Cures steps={steps} testsBefore={testsBefore} />
          </Section>
        )}
        <Change run={run} />
        <Section title="Timeline">
          <Timeline events={events} isLive={outcome === "running"} />
        </Section>
        <LiveBar run={run} />
      </WithFacts>
    </>
  );
}
