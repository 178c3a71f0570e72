import type { Brief } from "@reflexion/core";
import { isSettings } from "./paths.ts";

/** In characters. A small model is shown such a file whole, and can write it back within its output. */
const LONGEST_REWRITE = 2000;

/** Made to start with code, a small model copies the file back. Made to name the change first, it usually makes it. */
export const REPAIR_LEAD = "To fix the error,";

/**
 * A small model rambles when it may choose files and forms of reply, and copies whatever it is shown, failed ideas
 * included. So where one short file is plainly at fault, it is asked for that file, and shown little else.
 */
export function simplified(brief: Brief): Brief {
  const target = brief.target ?? fileToRewrite(brief);
  const crashesInTarget = target !== null && brief.failures[0]?.file === target;
  const focus = crashesInTarget ? brief.focus.filter(({ path }) => path === target) : brief.focus;
  // Another project's diff misleads it more often than it helps, so a lesson is its last resort.
  const matches = brief.attemptsLeft > 1 ? [] : brief.recollection.matches;
  return { ...brief, target, focus, tried: [], lastEdit: undefined, recollection: { ...brief.recollection, matches } };
}

function fileToRewrite({ focus, guard, failures, workspace }: Brief): string | null {
  const code = focus.map(({ path }) => path).filter((path) => !guard.isProtected(path) && !isSettings(path));
  const path = code.find((each) => each === failures[0]?.file) ?? (code.length === 1 ? code[0] : undefined);
  return path && (workspace.read(path) ?? "").length <= LONGEST_REWRITE ? path : null;
}
