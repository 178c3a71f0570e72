import type { Project, Site } from "@reflexion/core";
import type { Redactor } from "@reflexion/redact";
import { type Judges, type Memory, memoryOf } from "@reflexion/reflector";
import type { Context } from "../context.ts";
import { isPrivate } from "./privacy.ts";
import { vaultOf } from "./vault.ts";

interface Occasion {
  project: Project;
  /** Where the command runs. */
  site: Site;
  redactor: Redactor;
  runId?: string;
}

export function memoryFor(context: Context, { project, site, redactor, runId }: Occasion): Memory {
  const vault = vaultOf(context);
  vault.projects.register(project, isPrivate(context, project.root));
  const asker = { vault, projectId: project.id, site, isPrivate: (root: string) => isPrivate(context, root) };
  return memoryOf({ ...asker, runId: runId ?? null, hide: redactor.hideIn, judges });
}

async function judges(): Promise<Judges> {
  const [{ whyNoCure }, { diffOf }] = await Promise.all([
    import("@reflexion/evaluator"),
    import("@reflexion/executor"),
  ]);
  return { objection: whyNoCure, diffOf };
}
