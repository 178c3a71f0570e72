import type { Failure, Tracer, Workspace } from "@reflexion/core";
import { languages } from "./all.ts";

export interface Tracing extends Tracer {
  /** The failures that it watches. */
  failures: Failure[];
  reportsIn: string;
}

const FOLDER = ".reflexion/trace";
const MOST_WATCHED = 20;

/** Undefined where there is nothing to watch: a language with no tracer, or code that never ran. */
export async function tracingOf(
  failures: readonly Failure[],
  { workspace, isSlow }: { workspace: Workspace; isSlow: boolean },
): Promise<Tracing | undefined> {
  const [first] = failures;
  const language = languages.find(({ name }) => name === first?.language);
  if (!first || !language?.tracer || first.category === "syntax" || language.isFromCompiler(first)) return undefined;
  // An import that fails is wholly in its stack.
  if (first.test === null && first.category === "import") return undefined;

  const alike = failures.filter(({ test }) => (test === null) === (first.test === null));
  const watched = alike.slice(0, MOST_WATCHED);
  const reportsIn = `${FOLDER}/reports`;
  const request = { folder: FOLDER, reportsIn, watched: testsOf(watched), failing: testsOf(alike), isSlow, workspace };
  return { ...(await language.tracer()).tracer(request), failures: watched, reportsIn };
}

function testsOf(failures: readonly Failure[]): string[] {
  return [...new Set(failures.flatMap(({ test }) => test ?? []))];
}
