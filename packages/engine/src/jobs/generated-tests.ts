import { type Language, Problem } from "@reflexion/core";
import { examplesIn, writeAssertions } from "@reflexion/planner";
import type { JobTools } from "./job.ts";

/** Tests for a task that has none. They are written before the code, so that they cannot be bent to fit it. */
export async function generatedTests(
  { language, target, background = "" }: { language: Language; target: string; background?: string },
  { team, state, record }: JobTools,
): Promise<{ path: string; text: string }> {
  const { tests: written, job } = state();
  if (written) return written;

  record({ type: "working", role: "planner", activity: "writing tests" });
  const given = examplesIn(job.goal);
  const examples = given.map(({ call, result }) => language.assertEqual(call, result));
  // Where the task has spoken, the planner's word on the same call is not needed, and may be wrong.
  const isNew = (assertion: string) => !given.some(({ call }) => spaceless(assertion).includes(spaceless(call)));
  // A small model's guesses are wrong so often that, beside real examples, they only fail right code.
  const writer = team.testWriter?.isSmall && examples.length > 0 ? undefined : team.testWriter;
  const assertions = writer ? await writeAssertions({ ...job, background }, language, writer) : [];
  const guesses = assertions.filter(isNew);
  if (examples.length + guesses.length === 0) {
    const hint = "Give tests with --tests FILE, or add --no-tests if the program only has to run.";
    throw new Problem(
      "blocked",
      "no-tests",
      "The task has no examples, and no planner wrote usable tests for it.",
      hint,
    );
  }
  const tests = language.generatedTests(target, [...examples, ...guesses].join("\n"));
  record({ type: "tests-written", ...tests, examples, guesses });
  return tests;
}

function spaceless(code: string): string {
  return code.replace(/\s/g, "").replaceAll("'", '"');
}
