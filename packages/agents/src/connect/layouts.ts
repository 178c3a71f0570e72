import { homedir } from "node:os";
import { join } from "node:path";
import type { Environment } from "@reflexion/core";
import type { AgentName } from "../names.ts";

/** Where an agent keeps its settings, and what it wants in them. */
export interface Layout {
  title: string;
  hooks: { file: string; events: string[]; matcher: string; timeout: number; allowsComments?: boolean };
  /** `more` goes into a new entry, beside its command. */
  server: { file: string; more: Record<string, unknown>; allowsComments?: boolean };
  skills: string;
  /** What the user still has to do. */
  nextStep: string;
}

/** Past the hook's own deadline. */
const HOOK_SECONDS = 15;
const FIX_SECONDS = 600;

/** Codex passes a server only the variables that are listed. */
const FOR_THE_SERVER = ["REFLEXION_HOME", "REFLEXION_STARTERS", "XDG_DATA_HOME", "VIRTUAL_ENV"];

/** For one project, or with none, for the user. */
export function layoutOf(agent: AgentName, env: Environment, project?: string): Layout {
  const user = env.HOME || homedir();
  const folderOf = (usersOwn: string | undefined) =>
    project ? join(project, `.${agent}`) : usersOwn || join(user, `.${agent}`);
  switch (agent) {
    case "claude": {
      const folder = folderOf(env.CLAUDE_CONFIG_DIR);
      const events = ["PostToolUse", "PostToolUseFailure"];
      const servers = project ? join(project, ".mcp.json") : join(env.CLAUDE_CONFIG_DIR || user, ".claude.json");
      return {
        title: "Claude Code",
        hooks: { file: join(folder, "settings.json"), events, matcher: "Bash", timeout: HOOK_SECONDS },
        server: { file: servers, more: { type: "stdio" } },
        skills: join(folder, "skills"),
        nextStep: "Start a new session of Claude Code.",
      };
    }
    case "codex": {
      const folder = folderOf(env.CODEX_HOME);
      const more = { env_vars: FOR_THE_SERVER, tool_timeout_sec: FIX_SECONDS };
      return {
        title: "Codex",
        hooks: { file: join(folder, "hooks.json"), events: ["PostToolUse"], matcher: "Bash", timeout: HOOK_SECONDS },
        server: { file: join(folder, "config.toml"), more },
        skills: join(folder, "skills"),
        nextStep: "Start codex, and trust the hook when it asks. Until then Codex does not run it.",
      };
    }
    case "gemini": {
      const folder = folderOf(env.GEMINI_CLI_HOME && join(env.GEMINI_CLI_HOME, ".gemini"));
      const settings = { file: join(folder, "settings.json"), allowsComments: true };
      return {
        title: "Gemini CLI",
        hooks: { ...settings, events: ["AfterTool"], matcher: "run_shell_command", timeout: HOOK_SECONDS * 1000 },
        server: { ...settings, more: {} },
        skills: join(folder, "skills"),
        nextStep: "Start a new session of Gemini CLI.",
      };
    }
  }
}
