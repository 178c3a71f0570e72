export interface Fence {
  /** The lines between the previous block and this one. */
  before: string[];
  /** What follows the opening fence. */
  info: string;
  lines: string[];
  closed: boolean;
}

const FENCE = /^( {0,8})(`{3,}|~{3,})([^`]*)$/;

/**
 * A text's fenced blocks, and the lines after the last. As in Markdown, a longer fence holds a shorter one. Unlike
 * Markdown, a fence with a language inside a block opens a nested one, since models seldom lengthen the outer fence.
 */
export function splitFences(text: string): { fences: Fence[]; after: string[] } {
  const fences: Fence[] = [];
  let before: string[] = [];
  let open: { fence: Fence; mark: string; indent: string; nested: number } | undefined;

  for (const line of text.split("\n")) {
    const [, indent = "", mark = "", info = ""] = FENCE.exec(line.trimEnd()) ?? [];
    if (!open) {
      if (!mark) {
        before.push(line);
        continue;
      }
      open = { fence: { before, info: info.trim(), lines: [], closed: false }, mark, indent, nested: 0 };
      fences.push(open.fence);
      before = [];
      continue;
    }
    const isFence = mark.startsWith(open.mark) && indent.length <= open.indent.length + 3;
    if (isFence && info === "" && open.nested === 0) {
      open.fence.closed = true;
      open = undefined;
      continue;
    }
    if (isFence) open.nested += info === "" ? -1 : 1;
    open.fence.lines.push(line.startsWith(open.indent) ? line.slice(open.indent.length) : line);
  }
  return { fences, after: before };
}
