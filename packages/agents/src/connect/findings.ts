import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { asProblem } from "@reflexion/core";
import type { Context, Finding } from "@reflexion/engine";
import { findProgram, foldersUp, textOf } from "@reflexion/files";
import { lastFired, logFile } from "../hook/journal.ts";
import { stepsOf } from "../hook/steps.ts";
import { AGENTS, type AgentName } from "../names.ts";
import { newDraft } from "./draft.ts";
import { hookCommand } from "./hooks.ts";
import { type Layout, layoutOf } from "./layouts.ts";
import { serverCommand } from "./server.ts";
import { skillFile } from "./skill.ts";

type State = Omit<Finding, "name">;

/** For `doctor`: what each agent has of ours, for the user and for this project, and when its hook last fired. */
export function connections(context: Context): Finding[] {
  return AGENTS.map((name) => {
    try {
      return { name, ...stateOf(name, context) };
    } catch (error) {
      const problem = asProblem(error);
      if (!problem) throw error;
      return { name, status: "limited", detail: problem.message, hint: `Mend it, then: reflexion connect ${name}` };
    }
  });
}

function stateOf(agent: AgentName, { cwd, env, home }: Context): State {
  const root = foldersUp(cwd).find((folder) => existsSync(join(folder, ".git"))) ?? cwd;
  const [users, projects] = [layoutOf(agent, env), layoutOf(agent, env, root)];
  const scopes = [
    partsIn(users, "you"),
    ...(projects.skills === users.skills ? [] : [partsIn(projects, "this project")]),
  ];
  const connected = scopes.filter(({ names }) => names.length > 0);
  const again = `reflexion connect ${agent}`;
  if (connected.length === 0) return { status: "ok", detail: `not connected; to connect: ${again}`, hint: null };

  const detail = connected.map(({ names, whose }) => `${names.join(", ")} for ${whose}`).join("; ");
  const isThere = (program: string) => (isAbsolute(program) ? existsSync(program) : findProgram(program, env.PATH));
  const gone = connected.flatMap(({ programs }) => programs).find((program) => !isThere(program));
  if (gone) return { status: "limited", detail: `${detail}; ${gone} is gone`, hint: `Run again: ${again}` };
  if (!connected.some(({ names }) => names.includes("hooks"))) return { status: "ok", detail, hint: null };

  const fired = lastFired(home, agent);
  if (!fired) return { status: "limited", detail: `${detail}; the hook has never fired`, hint: users.nextStep };
  const faults = textOf(logFile(home)).split("\n");
  const fault = faults.findLast((line) => line.split(" ")[1] === `${agent}:`);
  const hint = fault ? `Its last fault, in ${logFile(home)}: ${fault}` : null;
  return { status: "ok", detail: `${detail}; the hook last fired at ${fired.toISOString().slice(0, 19)}Z`, hint };
}

function partsIn(layout: Layout, whose: string) {
  const draft = newDraft();
  const [hook, server] = [hookCommand(draft, layout.hooks), serverCommand(draft, layout.server)];
  const names = [
    ...(hook ? ["hooks"] : []),
    ...(server ? [server.includes("--allow-runs") ? "MCP with --allow-runs" : "MCP"] : []),
    ...(existsSync(skillFile(layout.skills)) ? ["skill"] : []),
  ];
  const commands = [hook ? stepsOf(hook).at(-1)?.words : [], server];
  const programs = commands.flatMap((words = []) => words.filter((word, index) => index === 0 || isAbsolute(word)));
  return { whose, names, programs };
}
