import type { Place, Revision } from "@reflexion/core";
import { diffArrays } from "diff";

/** Follows places through a change. */
export interface Tracker {
  /** Where a line of the old files is now. A line that was replaced is at the start of its replacement. */
  follow(place: Place): Place;
  /** The same for a line of the new files, so that a place and what it became are equal. */
  settle(place: Place): Place;
  /** Whether this line of the new files is new. */
  isNew(place: Place): boolean;
}

/** Lines from `old` up to `oldEnd` became those from `now` up to `nowEnd`. */
type Stretch = { old: number; oldEnd: number; now: number; nowEnd: number };

/** A file that differs by more lines than this has been rewritten. */
const MOST_EDITS = 2000;

export function trackerOf({ before, after }: Revision): Tracker {
  const known = new Map<string, Stretch[]>();
  function stretchesOf(file: string): Stretch[] {
    const stretches = known.get(file) ?? changedStretches(before.read(file) ?? "", after.read(file) ?? "");
    known.set(file, stretches);
    return stretches;
  }
  const holding = ({ file, line }: Place) => stretchesOf(file).find(({ now, nowEnd }) => now <= line && line < nowEnd);
  return {
    follow({ file, line }) {
      const last = stretchesOf(file).findLast(({ old }) => old <= line);
      if (!last) return { file, line };
      return { file, line: line < last.oldEnd ? last.now : line - last.oldEnd + last.nowEnd };
    },
    settle: (place) => ({ file: place.file, line: holding(place)?.now ?? place.line }),
    isNew: (place) => holding(place) !== undefined,
  };
}

function changedStretches(before: string, after: string): Stretch[] {
  if (before === after) return [];
  const [oldLines = [], lines = []] = [before, after].map((text) => text.split("\n"));
  // A line that was only indented, as by a new `if` around it, is the same line.
  const comparator = (a: string, b: string) => a.trim() === b.trim();
  const parts = diffArrays(oldLines, lines, { comparator, maxEditLength: MOST_EDITS });
  if (!parts) return [{ old: 1, oldEnd: oldLines.length + 1, now: 1, nowEnd: lines.length + 1 }];

  const stretches: Stretch[] = [];
  let [old, now] = [1, 1];
  for (const { added, removed, count } of parts) {
    const [oldEnd, nowEnd] = [added ? old : old + count, removed ? now : now + count];
    const open = stretches.at(-1);
    if ((added || removed) && open?.oldEnd === old && open.nowEnd === now) Object.assign(open, { oldEnd, nowEnd });
    else if (added || removed) stretches.push({ old, oldEnd, now, nowEnd });
    [old, now] = [oldEnd, nowEnd];
  }
  return stretches.flatMap(lineByLine);
}

/** As many lines as before were each edited in place. */
function lineByLine(stretch: Stretch): Stretch[] {
  const { old, oldEnd, now, nowEnd } = stretch;
  if (oldEnd - old !== nowEnd - now) return [stretch];
  return Array.from({ length: oldEnd - old }, (_, at) => ({
    old: old + at,
    oldEnd: old + at + 1,
    now: now + at,
    nowEnd: now + at + 1,
  }));
}
