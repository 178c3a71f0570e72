import type { Brief } from "@reflexion/core";
import { type Desk, lookingAt } from "@reflexion/looking";
import type { Run } from "./run.ts";

/** The brief, with a way for this role to read more of its files and of the installed libraries. */
export function withLooking(run: Run, role: Desk["role"], brief: Brief): Brief {
  const { asked, lookRounds } = run.state();
  const looking = lookingAt({
    role,
    workspace: brief.workspace,
    focus: [...(brief.target ? [brief.target] : []), ...brief.focus.map(({ path }) => path)],
    workshop: run.job.workshop,
    hide: run.hide,
    asked: run.usesFeedback ? asked : [],
    rounds: lookRounds[role] ?? 0,
  });
  return { ...brief, looking };
}
