import { type Failure, startingPoint, type Trace } from "@reflexion/core";
import { languages, tracingOf } from "@reflexion/languages";
import { fitsWhole } from "@reflexion/planner";
import { execute, SLOW_MS } from "./measure.ts";
import { type Events, filesAt, type Run } from "./run.ts";

const MOST_SECONDS = 120;

/** Records what the failing tests run, unless that is known, or a model can be shown every file anyway. */
export async function* trace(run: Run): Events {
  const base = startingPoint(run.state());
  const verdict = base?.verdict ?? run.state().baseline;
  if (verdict?.kind !== "failed" || run.traces.some((each) => isFruitless(each) || tells(each, verdict.failures[0]))) {
    return;
  }
  const { workspace, changes } = filesAt(run, base);
  if (fitsWhole(workspace, languages)) return;
  const isSlow = verdict.durationMs >= SLOW_MS || verdict.narrowed === true;
  const tracing = await tracingOf(verdict.failures, { workspace, isSlow });
  if (!tracing) return;

  yield { type: "working", role: "executor", activity: "seeing what the failing tests run" };
  const seconds = Math.min(MOST_SECONDS, 10 + Math.ceil((verdict.durationMs * 2) / 1000));
  const reports: string[] = [];
  for (const { only, files, env } of tracing.runs) {
    const collect = { folder: tracing.reportsIn, onText: (text: string) => reports.push(text) };
    await execute(run, changes, { only, probe: { files, env, seconds, collect } });
    if (!reports.at(-1)) break;
  }
  run.traces.push({ workspace, failures: tracing.failures, tests: tracing.read(reports) });
}

/** The latest trace that watched this failure's test, even if the test has since come to fail in another way. */
export function traceOf({ traces }: Run, failure: Failure | undefined): Trace | undefined {
  return traces.findLast((each) => !isFruitless(each) && each.failures.some(({ test }) => test === failure?.test));
}

/** A tracer that failed, or ran out of time before any failing test was over, is not tried again. */
function isFruitless({ tests }: Trace): boolean {
  return !tests.some(({ failed }) => failed);
}

function tells({ failures }: Trace, { test, fingerprint }: Failure): boolean {
  return failures.some((watched) => watched.test === test && watched.fingerprint === fingerprint);
}
