import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { countsOf, distinctFailures, type Failure, languageOfFile } from "@reflexion/core";
import { compare, isProvenCured, passesMore } from "@reflexion/evaluator";
import { baselineOf, changesSince, type Difference } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import type { Memory } from "@reflexion/reflector";
import type { Context } from "../context.ts";
import { memoryFor } from "../memory/memory.ts";
import { keep, taughtBy } from "./learning.ts";
import type { Observation } from "./observe.ts";
import { chainOf, type Pending, type PendingStep, pendingIn, verdictOf } from "./pending.ts";
import type { CheckResult } from "./result.ts";

type Chain = ReturnType<typeof chainOf>;

/** Past either of these, the chain starts again from the files as they are. */
const LONGEST_CHAIN = { steps: 30, characters: 8 * 2 ** 20 };

/** Keeps the failing files for the pass to come, records the failure, and says what the vault knows of it. */
export async function noteFailure(context: Context, seen: Observation): Promise<Partial<CheckResult>> {
  const { failures } = seen;
  if (failures.length === 0) return {};
  const memory = memoryFor(context, { ...seen, project: await seen.project() });
  const returned = memory.met(failures);
  const learned = await keepPending(context, seen, memory);

  // Of several failures, the one to show is the first that there is help for.
  const recalled = memory.recall(failures);
  const shown = recalled.find(({ matches }) => matches.length > 0) ?? recalled[0];
  if (!shown) return learned;
  memory.shown(shown.matches);
  return {
    ...learned,
    ...shown,
    failure: seen.redactor.hideIn(shown.failure),
    returned: returned.includes(shown.failure),
  };
}

/** Adds this state to the command's chain, or starts one. */
async function keepPending(context: Context, seen: Observation, memory: Memory): Promise<Partial<CheckResult>> {
  const { invocation, verdict, failures, isCut } = seen;
  const store = pendingIn(context, seen.root);
  const files = await seen.files();
  const libraries = memory.libraries(failures);
  const step: PendingStep = { changes: {}, failures, libraries, counts: countsOf(verdict), isCut };

  const [earlier] = store.find((other) => isDeepStrictEqual(other, invocation));
  const difference = earlier && (await changesSince(earlier.baseline, files, seen));
  if (!earlier || typeof difference !== "object" || !canGrow(earlier, difference)) {
    store.save(invocation, { invocation, baseline: baselineOf(files, importanceTo(failures)), steps: [step] });
    return {};
  }

  const { baseline, changes } = difference;
  const latest = earlier.steps.at(-1);
  const isUnedited = isDeepStrictEqual(latest?.changes, changes);
  if (isUnedited && latest && (latest.isCut || isCut)) {
    // The same files, seen through another cut: the fuller view stands.
    const isFuller = JSON.stringify(failures).length > JSON.stringify(latest.failures).length;
    const steps = earlier.steps.with(-1, { ...latest, ...step, changes });
    if (isFuller) store.save(invocation, { invocation, baseline, steps });
    return {};
  }
  if (isUnedited && isDeepStrictEqual(latest?.libraries, step.libraries)) return {};
  const drafts = isUnedited ? [] : await judgeEdit(chainOf(earlier, difference, files.workspace), step, seen, memory);
  const taught = drafts.map(({ failure }) => failure.fingerprint);
  store.save(invocation, { invocation, baseline, steps: [...earlier.steps, { ...step, changes, taught }] });
  return drafts.length > 0 ? keep(drafts, memory) : {};
}

/** The latest edit was tried in vain if it gained nothing. If it made tests pass, its lessons do not wait for the rest. */
async function judgeEdit(chain: Chain, step: PendingStep, seen: Observation, memory: Memory) {
  const latest = chain.steps.at(-1);
  if (!latest) return [];
  const [before, now] = [verdictOf(latest), verdictOf(step)];
  const revision = { before: latest.workspace, after: chain.present, paths: chain.paths };
  const { progress, stayed } = compare(before, now, revision);
  if (progress !== "gained") {
    const { editTriedOn } = await import("@reflexion/reflector/in-vain");
    for (const failure of distinctFailures(stayed)) {
      const strategy = editTriedOn(failure, revision);
      if (strategy) memory.diagnosed(failure.fingerprint, { source: "rule", cause: "", strategy }, false);
    }
  }
  if (progress !== "gained" || seen.isCut || !passesMore(before, now)) return [];

  const proves = (failure: Failure, then: PendingStep) =>
    failure.portable && isProvenCured(failure, verdictOf(then), now);
  const { lessons } = await taughtBy(chain, { evidence: "tests", proves }, seen, memory);
  const remaining = new Set(step.failures.map(({ fingerprint }) => fingerprint));
  memory.fixed(lessons.map(({ failure }) => failure).filter(({ fingerprint }) => !remaining.has(fingerprint)));
  return lessons;
}

function canGrow({ steps }: Pending, { changes, unknown }: Difference): boolean {
  const size = JSON.stringify([steps, changes]).length;
  const lacksCode = unknown.some((path) => languageOfFile(languages, path));
  return steps.length < LONGEST_CHAIN.steps && size < LONGEST_CHAIN.characters && !lacksCode;
}

/** When not all fit in a snapshot: the trace's files, then code beside them, other code, and the rest. */
function importanceTo(failures: readonly Failure[]): (path: string) => number {
  const traced = new Set(failures.flatMap(({ frames }) => frames.filter(({ own }) => own).map(({ file }) => file)));
  const folders = new Set([".", ...[...traced].map(posix.dirname)]);
  return (path) => {
    if (traced.has(path)) return 0;
    if (folders.has(posix.dirname(path))) return 1;
    return languageOfFile(languages, path) ? 2 : 3;
  };
}
