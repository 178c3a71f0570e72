import { type Failure, Problem, type Project, type Recalled, type Recollection } from "@reflexion/core";
import { failuresIn, unparsed } from "@reflexion/evaluator/pasted";
import { savedText } from "@reflexion/files";
import { failuresToRecall } from "@reflexion/reflector/asker";
import type { Context } from "../context.ts";
import { readingAt } from "../memory/reading.ts";
import { vaultOf } from "../memory/vault.ts";

/** Diagnoses error text, or a log's bytes, and finds its lessons. It stores nothing. */
export async function recall(context: Context, output: string | Uint8Array): Promise<Recalled> {
  const text = textOf(output);
  const found = failuresIn(text, readingAt({ directory: context.cwd, env: context.env }));
  // Finding out which project this is starts git, so it is done only when the answer could depend on it.
  const isLocal = found.some(({ portable }) => !portable) || vaultOf(context).projects.anyIsPrivate();
  const project = isLocal ? await (await import("../memory/project.ts")).currentProject(context) : undefined;
  const [failure, ...later] = failuresToRecall(found);

  if (!failure) {
    const plain = unparsed(text);
    const known = await recollectionOf(context, plain, project);
    return { version: 1, failure: known.matches.length > 0 ? plain : null, ...known, others: [] };
  }
  const first = await recollectionOf(context, failure, project);
  const others = await Promise.all(
    later.map(async (other) => ({ failure: other, ...(await recollectionOf(context, other, project)) })),
  );
  return { version: 1, failure, ...first, others: others.filter(({ matches }) => matches.length > 0) };
}

export function textOf(input: string | Uint8Array): string {
  if (typeof input === "string") return input.replace(/\r\n?/g, "\n");
  if (input instanceof Uint8Array) return savedText(input);
  throw new Problem("usage", "bad-option", `Text was expected, and not ${typeof input}.`, "Give a string or bytes.");
}

/** Most look-ups find nothing, and never load the code that explains a match. */
async function recollectionOf(context: Context, failure: Failure, project?: Project): Promise<Recollection> {
  const { lessons, failures } = vaultOf(context);
  const id = project?.id ?? null;
  const isKnown = lessons.matching(failure, id).length > 0 || failures.triedInVain(failure, id).length > 0;
  if (!isKnown) return { matches: [], tried: [] };
  const [{ recollect }, { hasWithdrawn }] = await Promise.all([
    import("@reflexion/reflector/recollect"),
    import("../memory/privacy.ts"),
  ]);
  const site = { directory: context.cwd, env: context.env };
  return recollect(failure, {
    vault: vaultOf(context),
    projectId: id,
    site,
    hasWithdrawn: (teacher) => hasWithdrawn(context, teacher),
  });
}
