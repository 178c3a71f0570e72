import type { ShownRun } from "@reflexion/core";
import { useEffect, useState } from "react";
import { LIVE_MS, useResource } from "../../api/use-resource.ts";
import { Verbatim } from "../../code/output.tsx";
import { capitalised, spaced } from "../../format.ts";
import { Badge, toneOf } from "../../parts/badge.tsx";
import { Heading, Section, WithFacts } from "../../parts/page.tsx";
import { Prose } from "../../parts/prose.tsx";
import { Command, Empty, Loaded } from "../../parts/states.tsx";
import { factsOf } from "./facts.tsx";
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
  const { id, title, job, outcome, events } = run;
  return (
    <>
      <Heading title={title} within={{ name: "Runs", path: "/runs", id }}>
        <output className="actions">
          <Badge of={outcome} />
          {job.kind === "fix" ? "A fix" : "A new program"} in {job.project.name}
        </output>
      </Heading>
      <WithFacts facts={factsOf(run)}>
        {job.kind === "run" && job.goal.trim() !== title && (
          <Section title="Task">
            <Verbatim text={job.goal} />
          </Section>
        )}
        <Section title="Timeline">
          <Timeline events={events} isLive={outcome === "running"} />
          <Ending run={run} />
        </Section>
      </WithFacts>
    </>
  );
}

function Ending({ run: { id, outcome, reason = "", hint } }: { run: ShownRun }) {
  if (outcome === "running") return null;
  const isKilled = outcome === "killed";
  const canResume = ["killed", "cancelled", "exhausted", "stuck"].includes(outcome);
  return (
    <>
      <div className={`notice ${toneOf(outcome)}`}>
        <strong>{capitalised(spaced(outcome))}</strong>
        <Prose text={isKilled ? "Its process ended before the run did." : `${reason} ${hint ?? ""}`} />
      </div>
      {canResume && <Command text={`reflexion runs resume ${id}`} />}
    </>
  );
}
