import { relative } from "node:path";
import type { Site } from "@reflexion/core";
import { type Failure, failuresOf, type Host, type Project, type Verdict, workspaceOf } from "@reflexion/core";
import { diagnoseText, judge, locator } from "@reflexion/evaluator";
import { hostWith, identifyProject, projectRoot, type Survey, survey, type Watched } from "@reflexion/executor";
import { type Redactor, redactorFor } from "@reflexion/redact";
import { variablesFor } from "@reflexion/settings";
import type { Context } from "../context.ts";
import { readingAt } from "../memory/reading.ts";
import type { Call } from "./pending.ts";

/** A finished command, judged and placed in its project. */
export interface Observation {
  invocation: Call;
  root: string;
  site: Site;
  startedAt: number;
  verdict: Verdict;
  failures: Failure[];
  /** Part of the output is missing, so a failure or a test that it does not show may be there all the same. */
  isCut: boolean;
  host: Host;
  redactor: Redactor;
  /** These ask git, once each and only when called: a pass with nothing to learn needs neither. */
  files(): Promise<Survey>;
  project(): Promise<Project>;
}

interface Finished {
  command: readonly string[];
  directory: string;
  watched: Watched;
  variables?: Record<string, string>;
  isCut?: boolean;
}

export async function observe(context: Context, finished: Finished): Promise<Observation> {
  const { command, directory, watched, variables = {}, isCut = false } = finished;
  const host = hostWith(context.env);
  const root = await projectRoot(directory, host);
  const cwd = relative(root, directory);
  const files = once(() => survey(root, host));
  const project = once(() => identifyProject(root, host));

  const { ending, output } = watched;
  const execution = { ...watched, stdout: "", stderr: "" };
  const site = { command, directory, env: context.env };
  const readingOf = (workspace: Survey["workspace"]) => ({
    ...readingAt(site),
    workspace,
    locate: locator(workspace, root, cwd),
  });
  const expectation = { tests: null, baseline: null, command };
  const exitedWell = ending.kind === "exited" && ending.code === 0;
  let verdict = exitedWell ? judge(execution, expectation, readingOf(workspaceOf({}))) : undefined;
  let failures: Failure[] = [];
  if (verdict?.kind !== "passed") {
    const [{ workspace }] = await Promise.all([files(), project(), import("../memory/memory.ts")]);
    verdict = judge(execution, expectation, readingOf(workspace));
    // What would block a run in a sandbox, such as a missing package, is here a failure like any other.
    failures = failuresOf(verdict).length > 0 ? failuresOf(verdict) : diagnoseText(output, readingOf(workspace));
  }
  const redactor = redactorFor([...variablesFor(context, [directory, root]).everything, variables]);
  const invocation = { command: [...command], cwd, ...(Object.keys(variables).length > 0 && { variables }) };
  const { startedAt } = watched;
  return { invocation, root, site, startedAt, verdict, failures, isCut, host, redactor, files, project };
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
