import { type Failure, Problem, type Recalled, RecallOptions, type Recollection } from "@reflexion/core";
import { failuresIn, unparsed } from "@reflexion/evaluator/pasted";
import { savedText } from "@reflexion/files";
import { failuresToRecall } from "@reflexion/reflector/asker";
import type { Context } from "../context.ts";
import { readingAt } from "../memory/reading.ts";
import { vaultOf } from "../memory/vault.ts";
import { parseOptions } from "../parse-options.ts";

type Viewpoint = { id: string | null; root: string | null };

/** Diagnoses error text, or a log's bytes, and finds its lessons. It stores nothing. */
export async function recall(
  context: Context,
  output: string | Uint8Array,
  options: RecallOptions = {},
): Promise<Recalled> {
  const text = textOf(output);
  const found = failuresIn(text, readingAt({ directory: context.cwd, env: context.env }));
  const [failure = unparsed(text), ...later] = failuresToRecall(found);
  const viewpoints = await viewpointsOn(context, found, parseOptions(RecallOptions, options));
  const about = async (failure: Failure) => ({ failure, ...(await recollectionOf(context, failure, viewpoints)) });
  const [first, others] = [await about(failure), await Promise.all(later.map(about))];
  const isFailure = found.length > 0 || first.matches.length > 0;
  const known = others.filter(({ matches }) => matches.length > 0);
  return { version: 1, ...first, failure: isFailure ? failure : null, others: known };
}

async function viewpointsOn(context: Context, found: Failure[], options: RecallOptions): Promise<Viewpoint[]> {
  const { projects } = vaultOf(context);
  const anyone = { id: null, root: null };
  if (options.project) return projects.called(options.project);
  if (options.everyProject) return [anyone, ...projects.knowing(failuresToRecall(found))];
  // Finding out which project this is starts git, so it is done only when the answer could depend on it.
  if (found.every(({ portable }) => portable) && !projects.anyIsPrivate()) return [anyone];
  return [{ ...(await (await import("../memory/project.ts")).currentProject(context)), root: null }];
}

export function textOf(input: string | Uint8Array): string {
  if (typeof input === "string") return input.replace(/\r\n?/g, "\n");
  if (input instanceof Uint8Array) return savedText(input);
  throw new Problem("usage", "bad-option", `Text was expected, and not ${typeof input}.`, "Give a string or bytes.");
}

/** Most look-ups find nothing, and never load the code that explains a match. */
async function recollectionOf(context: Context, failure: Failure, viewpoints: Viewpoint[]): Promise<Recollection> {
  const vault = vaultOf(context);
  const knowing = viewpoints.filter(
    ({ id }) => vault.lessons.matching(failure, id).length > 0 || vault.failures.triedInVain(failure, id).length > 0,
  );
  if (knowing.length === 0) return { matches: [], tried: [] };
  const [{ recollectAmong }, { hasWithdrawn }] = await Promise.all([
    import("@reflexion/reflector/recollect"),
    import("../memory/privacy.ts"),
  ]);
  const asking = { vault, hasWithdrawn: hasWithdrawn.bind(null, context) };
  const siteAt = (root: string | null) => ({ directory: root ?? context.cwd, env: context.env });
  const askers = knowing.map(({ id, root }) => ({ ...asking, projectId: id, site: siteAt(root) }));
  return recollectAmong(failure, askers);
}
