import type { Project } from "@reflexion/core";
import { hostWith, identifyProject, projectRoot } from "@reflexion/executor";
import type { Context } from "../context.ts";

export async function currentProject({ cwd, env }: Context): Promise<Project> {
  const host = hostWith(env);
  return identifyProject(await projectRoot(cwd, host), host);
}
