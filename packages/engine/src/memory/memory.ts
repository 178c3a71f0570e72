import { dirname } from "node:path";
import type { Project, Site } from "@reflexion/core";
import type { Redactor } from "@reflexion/redact";
import { type Judges, type Memory, memoryOf } from "@reflexion/reflector";
import type { Context } from "../context.ts";
import { hasWithdrawn, register } from "./privacy.ts";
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
  register(context, project, [site.directory]);
  return memoryOf({
    ...{ vault, projectId: project.id, site, runId: runId ?? null, hide: redactor.hideIn, judges },
    hasWithdrawn: (teacher) => hasWithdrawn(context, teacher),
    concerns: (paths) => register(context, project, [site.directory, ...paths.map(dirname)]),
  });
}

async function judges(): Promise<Judges> {
  const [{ whyNoCure }, { diffOf }] = await Promise.all([
    import("@reflexion/evaluator"),
    import("@reflexion/executor"),
  ]);
  return { objection: whyNoCure, diffOf };
}
