import { join } from "node:path";
import type { Workshop } from "@reflexion/core";
import {
  type Category,
  type Changes,
  type Check,
  commandLine,
  failuresOf,
  type Limits,
  type Packages,
  type Probe,
  type SandboxRequest,
  type Verdict,
  withChanges,
} from "@reflexion/core";
import type { Scene } from "@reflexion/evaluator";
import {
  countingCommand,
  defaultLimitOf,
  type Expectation,
  judgeInParts,
  locator,
  withheldFrom,
} from "@reflexion/evaluator";
import { gpuDevices, listeningPorts, reportsIn, type Snapshot, withLatestLine, withTree } from "@reflexion/executor";
import { attempt } from "@reflexion/files";
import { keepingVariables, languages } from "@reflexion/languages";
import { readEnvFile } from "@reflexion/settings";
import { readingAt } from "../memory/reading.ts";
import type { JobTools } from "./job.ts";

export interface CommandCheck {
  command: readonly string[];
  /** Relative to the snapshot. */
  cwd: string;
  tests: Expectation["tests"];
  /** Files that the command needs and that belong to no candidate. */
  helpers: Changes;
  /** The defaults. The sandbox puts the user's own limits in their place. */
  limits(baseline: Verdict | null): Limits;
  packages?: Packages;
  /** The command for only these tests, if there is one. */
  narrowed?(tests: readonly string[]): string[] | undefined;
  failOn?: readonly Category[];
  allowEdit?: Expectation["allowEdit"];
  /** The user's command line with these flags added. Only a check that has one is blocked by a default limit. */
  rerun?(flags: readonly string[]): string;
}

type CheckTools = Pick<JobTools, "context" | "sandbox" | "signal" | "record">;
type Run = Pick<SandboxRequest, "command" | "limits" | "deadline" | "prepend" | "onOutput">;

const MACHINE: Scene["machine"] = {
  listeningPorts,
  hasGpu: () => gpuDevices().length > 0,
  // --env-file would refuse a file that cannot be read too.
  variablesIn: (file) => attempt(() => Object.keys(readEnvFile(file)), []),
};

/** Judges a candidate by running a command in a fresh tree. */
export function commandCheck(snapshot: Snapshot, check: CommandCheck, tools: CheckTools): Check {
  const { context, sandbox, signal, record } = tools;
  const { cwd, tests, helpers, packages, failOn = [] } = check;
  const { origin, workspace: before } = snapshot;
  const site = siteOf(snapshot, check, context);
  const warnings = failOn.includes("deprecation")
    ? Object.assign({}, ...languages.map((each) => each.warningVariables))
    : {};
  const execute = (files: Changes, run: Run, collect?: Probe["collect"]) =>
    withTree(snapshot, { ...files, ...helpers }, signal, async (tree) => {
      const execution = await sandbox.run({ ...run, tree, cwd, packages, signal });
      collect?.onText(reportsIn(tree, collect.folder));
      return execution;
    });
  const warned = new Set<string>();

  return async (changes, { baseline, only, probe }) => {
    const narrowed = only && check.narrowed?.(only);
    const command = countingCommand(narrowed ?? check.command, languages);
    const limits = check.limits(baseline);
    const variables = probe?.env(origin) ?? {};
    const prepend = { ...warnings, ...variables };
    const run = { command: keepingVariables(command, variables), limits, prepend, deadline: probe?.seconds };
    const execution = await withLatestLine(record, (onOutput) =>
      execute({ ...changes, ...probe?.files }, { ...run, onOutput }, probe?.collect),
    );
    probe?.onOutput?.(execution.output);
    const workspace = withChanges(before, changes);
    const change = { before, after: workspace, paths: Object.keys(changes) };
    // Tests that were left out on purpose are not lost.
    const due = narrowed && baseline?.kind === "failed" ? { ...baseline, counts: null } : baseline;
    const expectation = { tests, baseline: due, failOn, command, change, allowEdit: check.allowEdit };
    const reading = { ...readingAt(site), workspace, locate: locator(workspace, origin, cwd) };
    const verdict = await judgeInParts(execution, expectation, reading, signal);
    if (verdict.kind === "passed" || probe) return verdict;

    const scene: Scene = {
      ...{ execution, workspace, command, origin, limits, sandbox },
      failures: failuresOf(verdict),
      cwd: join(origin, cwd),
      environment: context.env,
      machine: MACHINE,
      ask: async (script, args) =>
        (await execute(changes, { command: ["/bin/sh", "-c", script, "sh", ...args], limits })).stdout,
    };
    if (baseline === null && Object.keys(changes).length === 0) return (await blockedStart(scene, check)) ?? verdict;
    await warnOfNeeds(scene, warned, record);
    return verdict;
  };
}

export function workshopOf(
  snapshot: Snapshot,
  check: CommandCheck,
  { context, sandbox, signal }: CheckTools,
): Workshop {
  const { cwd, helpers, packages } = check;
  return {
    site: siteOf(snapshot, check, context),
    root: snapshot.origin,
    cacheFolder: join(context.home, "cache"),
    signal,
    run: (command, changes, deadline) =>
      withTree(snapshot, { ...changes, ...helpers }, signal, (tree) =>
        sandbox.run({ command, limits: check.limits(null), deadline, tree, cwd, packages, signal }),
      ),
  };
}

function siteOf(
  { origin }: Snapshot,
  { command, cwd }: CommandCheck,
  { env }: CheckTools["context"],
): Workshop["site"] {
  return { command, directory: join(origin, cwd), env };
}

/** No change to the code would mend what isolation caused, so no model is asked for one. */
async function blockedStart(scene: Scene, { rerun }: CommandCheck): Promise<Verdict | undefined> {
  const withheld = (rerun && defaultLimitOf(scene)) ?? (await withheldFrom(scene));
  if (!withheld) return undefined;
  const hint = rerun ? `To allow it: ${rerun(withheld.flags)}` : `To allow it, add ${commandLine(withheld.flags)}`;
  // The usual remedy would send the user looking for a bug.
  const [first] = scene.failures;
  const failure = first ? { ...first, suggestion: `Try it with ${commandLine(withheld.flags)}` } : null;
  return { kind: "blocked", reason: withheld.reason, hint, failure };
}

/** A candidate's needs are a model's idea, so they stop nothing. The user still has to learn, once, why it failed. */
async function warnOfNeeds(scene: Scene, warned: Set<string>, record: CheckTools["record"]): Promise<void> {
  const withheld = await withheldFrom(scene);
  if (!withheld || warned.has(withheld.reason)) return;
  warned.add(withheld.reason);
  record({ type: "warning", message: `${withheld.reason} To allow it, add ${commandLine(withheld.flags)}` });
}
