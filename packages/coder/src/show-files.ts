import { type Brief, type Focus, fenced } from "@reflexion/core";

export interface ShownFiles {
  text: string;
  /** The files that were shown from their first line to their last. */
  whole: string[];
}

/** A longer file could not be written back within one reply's output budget, so it is shown in windows. */
const LONGEST_WHOLE_FILE = 8000;
/** Tests are there to be read, and their failing lines say most of it. */
const LONGEST_WHOLE_TEST = 2500;
/** Less room than this shows nothing useful. */
const SMALLEST_SHARE = 200;
/** Past the first few, a file with no line to show is background, and may not eat into this share of the room. */
const LEADING_FILES = 3;
const SPARED = 0.3;
const WINDOW_RADII = [40, 24, 14, 8, 4, 2, 0];
const LONGEST_LINE = 400;

/** The files in focus, within `room` characters: whole while they fit, and otherwise the lines around what matters. */
export function showFiles(brief: Pick<Brief, "workspace" | "focus" | "guard">, room: number): ShownFiles {
  const parts: string[] = [];
  const whole: string[] = [];
  let left = room;
  for (const [index, focus] of brief.focus.entries()) {
    const text = brief.workspace.read(focus.path) ?? "";
    const isProtected = brief.guard.isProtected(focus.path);
    // No file may crowd out the next that has a line to show.
    const othersWait = brief.focus.slice(index + 1).some(({ lines }) => lines.length > 0);
    const cap = isProtected ? LONGEST_WHOLE_TEST : LONGEST_WHOLE_FILE;
    const share = Math.min(cap, (othersWait ? left * 0.6 : left) - focus.path.length - 40);
    const fits = text.length <= share;
    const isBackground = focus.lines.length === 0 && index >= LEADING_FILES;
    const isWorthIt = isBackground ? fits && left - text.length > room * SPARED : fits || share >= SMALLEST_SHARE;
    if (!isWorthIt) continue;

    const notes = [...(isProtected ? ["read-only"] : []), ...(fits ? [] : ["shown in part"])];
    const body = fenced(fits ? text : windows(text, focus, share)) || "(empty)";
    const part = `${focus.path}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}\n${body}`;
    parts.push(part);
    if (fits) whole.push(focus.path);
    left -= part.length + 2;
  }
  return { text: parts.join("\n\n"), whole };
}

/** The widest windows that fit, around as many of the lines as fit. The top of the file has the imports. */
function windows(text: string, focus: Focus, room: number): string {
  const lines = text.split("\n");
  const centres = [...focus.lines, 1];
  for (let count = centres.length; count > 0; count--) {
    const radii = count === 1 ? WINDOW_RADII : WINDOW_RADII.filter((radius) => radius >= 8);
    for (const radius of radii) {
      const shown = excerpt(lines, centres.slice(0, count), radius);
      if (shown.length <= room) return shown;
    }
  }
  return excerpt(lines, centres.slice(0, 1), 0).slice(0, room);
}

function excerpt(lines: readonly string[], centres: readonly number[], radius: number): string {
  const parts: string[] = [];
  let next = 1;
  for (const centre of centres.toSorted((a, b) => a - b)) {
    const first = Math.max(next, centre - radius);
    const last = Math.min(lines.length, centre + radius);
    if (first > last) continue;
    if (first > next) parts.push(gap(next, first - 1));
    parts.push(...lines.slice(first - 1, last).map((line) => line.slice(0, LONGEST_LINE)));
    next = last + 1;
  }
  if (next <= lines.length) parts.push(gap(next, lines.length));
  return parts.join("\n");
}

function gap(first: number, last: number): string {
  return `⋮ lines ${first}-${last} not shown`;
}
