import { Problem } from "@reflexion/core";
import type { Context } from "@reflexion/engine";
import { hostWith, projectRoot } from "@reflexion/executor";
import { findProgram, packageFile } from "@reflexion/files";
import { AGENTS, type AgentName, isAgent } from "../names.ts";
import { newDraft } from "./draft.ts";
import { setHooks } from "./hooks.ts";
import { layoutOf } from "./layouts.ts";
import { setServer } from "./server.ts";
import { setSkill, skillFile } from "./skill.ts";

export interface ConnectOptions {
  agent: string;
  /** In the current project's settings, and not the user's. */
  project?: boolean;
  remove?: boolean;
  /** The MCP server also offers the tools that execute commands. */
  allowRuns?: boolean;
}

export interface Connected {
  version: 1;
  agent: AgentName;
  /** A part is `kept` where the user's own stands in its place. */
  changes: { part: "hooks" | "mcp" | "skill"; file: string; action: "written" | "removed" | "unchanged" | "kept" }[];
  notes: string[];
}

/** Adds the hooks, the MCP server and the skill to an agent's settings, or takes them out. It does all or nothing. */
export async function connect({ cwd, env }: Context, options: ConnectOptions): Promise<Connected> {
  const { agent, project, remove, allowRuns } = options;
  if (!isAgent(agent)) {
    throw new Problem("usage", "unknown-agent", `"${agent}" is no known agent.`, `Give one of: ${AGENTS.join(", ")}.`);
  }
  const layout = layoutOf(agent, env, project ? await projectRoot(cwd, hostWith(env)) : undefined);
  // A project's settings are shared with other machines. A user's must work whichever Node the agent's PATH has.
  const isByName = project && isInstalled(env.PATH);
  const launcher = isByName ? ["reflexion"] : [process.execPath, packageFile("bin", "reflexion.js")];
  const server = [...launcher, "mcp", ...(allowRuns ? ["--allow-runs"] : [])];

  const draft = newDraft();
  const parts = [
    ["hooks", layout.hooks.file, setHooks(draft, layout.hooks, agent, remove ? undefined : launcher)],
    ["mcp", layout.server.file, setServer(draft, layout.server, remove ? undefined : server)],
    ["skill", skillFile(layout.skills), setSkill(draft, layout.skills, !remove)],
  ] as const;
  draft.save();

  const done = remove ? "removed" : "written";
  const actionOf = (result: boolean | "kept") => (result === true ? done : result || "unchanged");
  const changes = parts.map(([part, file, result]) => ({ part, file, action: actionOf(result) }) as const);
  const notes = changes.some(({ action }) => action === "written") ? [layout.nextStep] : [];
  if (project && !isByName && !remove) {
    notes.push("reflexion is not on PATH, so these files name paths of this machine. Do not commit them.");
  }
  return { version: 1, agent, changes, notes };
}

/** npm puts a project's own programs on PATH only while it runs one. */
function isInstalled(path: string | undefined): boolean {
  return findProgram("reflexion", path)?.includes("/node_modules/.bin/") === false;
}
