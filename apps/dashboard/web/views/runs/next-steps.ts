import type { ShownRun } from "@reflexion/core";

export interface NextStep {
  purpose: string;
  command: string;
}

type Ended = Pick<ShownRun, "id" | "outcome" | "hint" | "applied" | "partial">;

const RESUMABLE = ["killed", "cancelled", "exhausted", "stuck"];

/** The engine ends a hint with the command that goes on, which has whatever flag that needs. */
export function splitHint(hint: string | null | undefined): { advice: string; step?: NextStep } {
  const [, advice = "", purpose, command] = /^(.*?)([^.:]*): (reflexion .*)$/s.exec(hint ?? "") ?? [];
  return purpose && command ? { advice, step: { purpose: purpose.trim(), command } } : { advice: hint ?? "" };
}

export function nextStepsOf({ id, outcome, hint, applied, partial }: Ended): NextStep[] {
  const undo = { purpose: "To take it back", command: `reflexion undo ${id}` };
  const apply = { purpose: "To apply it", command: `reflexion runs apply ${id}` };
  if (outcome === "solved" || outcome === "suggested") return [applied ? undo : apply];

  const resume = { purpose: "To go on", command: `reflexion runs resume ${id}` };
  const onward = splitHint(hint).step ?? (RESUMABLE.includes(outcome) ? resume : undefined);
  // A run that has been written back cannot be resumed.
  if (applied) return onward && !onward.command.startsWith(resume.command) ? [onward, undo] : [undo];
  const applyPart = { purpose: "To write what was mended", command: `${apply.command} --partial` };
  return [...(partial ? [applyPart] : []), ...(onward ? [onward] : [])];
}
