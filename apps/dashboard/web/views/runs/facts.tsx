import type { ShownRun } from "@reflexion/core";
import { dollars, EVIDENCE, number } from "../../format.ts";
import { Ago } from "../../parts/time.tsx";
import { Clock } from "./clock.tsx";

const SOLVERS = {
  replay: "Replaying lessons",
  derived: "The library or the toolchain, with no model",
  model: "A model",
};

export function factsOf(run: ShownRun) {
  const { job, events, tests, modelCalls = 0, tokens, costUsd = null } = run;
  const hasChange = run.outcome === "solved" || run.outcome === "suggested" || run.partial;
  return {
    "Solved by": run.outcome === "solved" && run.solvedBy && SOLVERS[run.solvedBy],
    Tests: tests && `${number(tests.passed)} passed, ${number(tests.failed)} failed`,
    Evidence: run.evidence && EVIDENCE[run.evidence],
    Started: <Ago time={run.startedAt} />,
    Time: <Clock run={run} />,
    "Model calls": modelCalls,
    Tokens: modelCalls > 0 && tokens && `${number(tokens.input)} in, ${number(tokens.output)} out`,
    Cost: modelCalls > 0 && dollars(costUsd),
    Hint: job.hint,
    "Written back": hasChange && (run.applied ? "Yes" : "No"),
    Isolation: events.find((event) => event.type === "started")?.isolation,
    Project: <span title={job.project.root}>{job.project.name}</span>,
  };
}
