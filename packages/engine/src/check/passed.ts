import { isDeepStrictEqual } from "node:util";
import { commandLine, type Failure, type LessonDraft, languageOfFile, type Verdict } from "@reflexion/core";
import { lostTests } from "@reflexion/evaluator";
import { changesSince } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import type { Taught } from "@reflexion/reflector";
import { librariesAfter } from "@reflexion/reflector";
import type { Context } from "../context.ts";
import { projectMemory } from "../memory/memory.ts";
import { teach } from "../memory/teach.ts";
import type { Observation } from "./observe.ts";
import { chainOf, type Pending, pendingIn } from "./pending.ts";
import type { CheckResult } from "./result.ts";

type Pass = Extract<Verdict, { kind: "passed" }>;

/** Learns from each failing command that this pass has ended. */
export async function learnFromPass(
  context: Context,
  seen: Observation,
  covered: readonly Pending[],
  pass: Pass,
): Promise<Partial<CheckResult>> {
  // A wider command that ran fewer tests has not shown these ones passing.
  const ended = covered.filter(
    (pending) => isDeepStrictEqual(pending.invocation, seen.invocation) || !testsLost(pending, pass),
  );
  const memory = projectMemory(context, await seen.project(), seen.redactor);
  const drafts = new Map<string, LessonDraft>();
  const reasons = new Set<string>();
  for (const pending of ended) {
    const taught = await taughtBy(context, seen, pending, pass);
    // A failure that both a narrow and a wide command met is one lesson.
    for (const draft of taught.lessons) drafts.set(draft.failure.fingerprint, draft);
    for (const reason of taught.reasons) reasons.add(reason);
    if (taught.lessons.length > 0) memory.fixed(failuresIn(pending));
  }
  const stored = [...drafts.values()].map((draft) => {
    return { id: memory.learn(draft), advice: seen.redactor.hide(draft.advice), hasRewrite: Boolean(draft.rewrite) };
  });
  // Only now, so that a vault that is locked or damaged loses no lesson.
  for (const { invocation } of ended) pendingIn(context, seen.root).remove(invocation);

  const lessons = [...new Map(stored.map((lesson) => [lesson.id, lesson])).values()];
  const notes =
    lessons.length > 0 ? [] : [...reasons].map((reason) => seen.redactor.hide(`Nothing learned. ${reason}`));
  return { learned: lessons.map(({ id }) => id), lessons, notes };
}

async function taughtBy(context: Context, seen: Observation, pending: Pending, pass: Pass): Promise<Taught> {
  const nothing = (reason: string) => ({ lessons: [], reasons: [reason] });
  const lost = testsLost(pending, pass);
  if (lost) return nothing(lost);

  const files = await seen.files();
  const difference = await changesSince(pending.baseline, files, seen);
  if (typeof difference === "string") return nothing(difference);
  const unknown = difference.unknown.find((path) => languageOfFile(languages, path));
  if (unknown) return nothing(`${unknown} has changed, and its earlier text was not kept.`);

  const { steps, present, paths } = chainOf(pending, difference, files.workspace);
  const fix = {
    steps,
    paths,
    passing: present,
    evidence: pass.evidence,
    command: commandLine(seen.invocation.command),
  };
  const site = { ...seen.invocation, directory: seen.directory, env: context.env };
  return teach(fix, (failure, earlier) => librariesAfter(failure, earlier, site));
}

function testsLost({ steps }: Pending, { counts }: Pass): string | undefined {
  return lostTests(steps.at(-1)?.counts ?? null, counts);
}

function failuresIn({ steps }: Pending): Failure[] {
  return steps.flatMap(({ failures }) => failures);
}
