import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Failure, languageOfFile } from "@reflexion/core";
import { baselineOf, changesSince, type Difference } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import { librariesOfEach } from "@reflexion/reflector";
import type { Context } from "../context.ts";
import { projectMemory } from "../memory/memory.ts";
import type { Observation } from "./observe.ts";
import { chainOf, type Pending, type PendingStep, pendingIn } from "./pending.ts";
import type { CheckResult } from "./result.ts";

/** Past either of these, the chain starts again from the files as they are. */
const LONGEST_CHAIN = { steps: 30, characters: 8 * 2 ** 20 };
const MOST_LOOKUPS = 3;

/** Keeps the failing files for the pass to come, records the failure, and says what the vault knows of it. */
export async function noteFailure(context: Context, seen: Observation): Promise<Partial<CheckResult>> {
  const distinct = [...new Map(seen.failures.map((failure) => [failure.fingerprint, failure])).values()];
  const [first] = distinct;
  if (!first) return {};
  const inVain = await keepPending(context, seen, distinct);

  const memory = projectMemory(context, await seen.project(), seen.redactor);
  const sightings = distinct.map((failure) => memory.met(failure));
  for (const { failure, strategy } of inVain) memory.triedInVain(failure, { source: "rule", cause: "", strategy });

  // Of several failures, the one to show is the first that there is help for.
  const recalled = distinct.slice(0, MOST_LOOKUPS).map((failure, index) => ({ index, ...memory.recall(failure) }));
  const {
    index = 0,
    matches = [],
    tried = [],
  } = recalled.find(({ matches }) => matches.length > 0) ?? recalled[0] ?? {};
  memory.shown(matches);
  const failure = seen.redactor.hideIn(distinct[index] ?? first);
  return { failure, matches, tried, returned: sightings[index]?.returned ?? false };
}

/** Adds this state to the command's chain, or starts one. Returns the edits that it shows to have been in vain. */
async function keepPending(context: Context, seen: Observation, failures: Failure[]) {
  const { invocation, verdict } = seen;
  const store = pendingIn(context, seen.root);
  const files = await seen.files();
  const libraries = librariesOfEach(failures, { ...invocation, directory: seen.directory, env: context.env });
  const step: PendingStep = { changes: {}, failures, libraries, counts: "counts" in verdict ? verdict.counts : null };

  const [earlier] = store.find((other) => isDeepStrictEqual(other, invocation));
  const difference = earlier && (await changesSince(earlier.baseline, files, seen));
  if (!earlier || typeof difference !== "object" || !canGrow(earlier, difference)) {
    store.save(invocation, { invocation, baseline: baselineOf(files, importanceTo(failures)), steps: [step] });
    return [];
  }
  const { baseline, changes } = difference;
  const latest = earlier.steps.at(-1);
  const isUnedited = isDeepStrictEqual(latest?.changes, changes);
  const isRepeat = isUnedited && isDeepStrictEqual(latest?.libraries, libraries);
  if (!isRepeat) store.save(invocation, { invocation, baseline, steps: [...earlier.steps, { ...step, changes }] });
  return isUnedited ? [] : editsInVain(chainOf(earlier, difference, files.workspace), failures);
}

function canGrow({ steps }: Pending, { changes, unknown }: Difference): boolean {
  const size = JSON.stringify([steps, changes]).length;
  const lacksCode = unknown.some((path) => languageOfFile(languages, path));
  return steps.length < LONGEST_CHAIN.steps && size < LONGEST_CHAIN.characters && !lacksCode;
}

/** The latest edit, for each failure that it bore on and that is still in the same place. */
async function editsInVain({ steps, present, paths }: ReturnType<typeof chainOf>, failures: readonly Failure[]) {
  const { editInVain } = await import("@reflexion/reflector");
  const latest = steps.at(-1);
  if (!latest) return [];
  const edit = { before: latest.workspace, after: present, paths };
  return latest.failures.flatMap((failure) => {
    const again = failures.find(({ fingerprint }) => fingerprint === failure.fingerprint);
    const strategy = again && editInVain(failure, again, edit);
    return strategy ? [{ failure, strategy }] : [];
  });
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
