import { isDeepStrictEqual } from "node:util";
import { commandLine, type Failure, languageOfFile, type Verdict } from "@reflexion/core";
import { lostTests } from "@reflexion/evaluator";
import { changesSince } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import type { Memory, Taught } from "@reflexion/reflector";
import { unexplainedIn } from "@reflexion/reflector/unexplained";
import type { Context } from "../context.ts";
import { memoryFor } from "../memory/memory.ts";
import { keep, taughtBy } from "./learning.ts";
import type { Observation } from "./observe.ts";
import { chainOf, type Pending, pendingIn } from "./pending.ts";
import type { CheckResult } from "./result.ts";

type Pass = Extract<Verdict, { kind: "passed" }>;
type Ended = Taught & { invitation?: string };

/** Learns from each failing command that this pass has ended. */
export async function learnFromPass(
  context: Context,
  seen: Observation,
  covered: readonly Pending[],
  pass: Pass,
): Promise<Partial<CheckResult>> {
  // A wider command that ran fewer tests has not shown these ones passing, and nor has an output that was cut.
  const isRepeat = ({ invocation }: Pending) => !seen.isCut && isDeepStrictEqual(invocation, seen.invocation);
  const ended = covered.filter((pending) => isRepeat(pending) || !testsLost(pending, pass));
  const memory = memoryFor(context, { ...seen, project: await seen.project() });
  const drafts = new Map<string, Taught["lessons"][number]>();
  const reasons = new Set<string>();
  let invitation: string | undefined;
  for (const pending of ended) {
    const taught = await endedBy(pass, pending, seen, memory);
    invitation ??= taught.invitation;
    // A failure that both a narrow and a wide command met is one lesson.
    for (const draft of taught.lessons) drafts.set(draft.failure.fingerprint, draft);
    for (const reason of taught.reasons) reasons.add(reason);
    if (!testsLost(pending, pass) && (taught.lessons.length > 0 || taught.wasSlip)) memory.fixed(failuresIn(pending));
  }
  const kept = keep([...drafts.values()], memory);
  // Only now, so that a vault that is locked or damaged loses no lesson.
  for (const { invocation } of ended) pendingIn(context, seen.root).remove(invocation);

  const notes = kept.lessons.length > 0 ? [] : [...reasons].map((reason) => `Nothing learned. ${reason}`);
  return { ...kept, notes: seen.redactor.hideIn(notes.concat(invitation ?? [])) };
}

async function endedBy(pass: Pass, pending: Pending, seen: Observation, memory: Memory): Promise<Ended> {
  const nothing = (reason: string) => ({ lessons: [], reasons: [reason], wasSlip: false });
  const lost = testsLost(pending, pass);
  if (lost) return nothing(lost);

  const files = await seen.files();
  const difference = await changesSince(pending.baseline, files, seen);
  if (typeof difference === "string") return nothing(difference);
  const unknown = difference.unknown.find((path) => languageOfFile(languages, path));
  if (unknown) return nothing(`${unknown} has changed, and its earlier text was not kept.`);

  const proof = { evidence: pass.evidence, proves: () => true };
  const chain = chainOf(pending, difference, files.workspace);
  const taught = await taughtBy(chain, proof, seen, memory);
  const [from, to] = [pending.baseline.head?.commit, files.head?.commit];
  if (!from || unexplainedIn({ ...chain, passing: chain.present }).length === 0) return taught;
  const revision = from === to ? [] : [`${from.slice(0, 12)}..HEAD`];
  const learn = commandLine(["reflexion", "learn", ...revision, "--", ...seen.invocation.command]);
  return { ...taught, invitation: `The change holds more than the failures explain. To learn the rest: ${learn}` };
}

function testsLost({ steps }: Pending, { counts }: Pass): string | undefined {
  return lostTests(steps.at(-1)?.counts ?? null, counts);
}

function failuresIn({ steps }: Pending): Failure[] {
  return steps.flatMap(({ failures }) => failures);
}
