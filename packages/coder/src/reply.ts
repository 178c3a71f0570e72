import { type Fence, splitFences } from "./fences.ts";
import { hasEdits } from "./markers.ts";
import { pathIn, pathInComment, pathInInfo } from "./paths.ts";

/** A whole file or some edits, and the file that the reply gave it to, if it said. */
export interface Block {
  path: string | undefined;
  body: string;
  /** The word after the opening fence, such as `python`. */
  tag: string;
  closed: boolean;
}

export interface Reply {
  cause: string;
  /** All that it says outside its blocks. */
  prose: string;
  blocks: Block[];
}

const STARTS_LIKE_CODE =
  /^(?:#!|\/\/|\/\*|"""|[{[]|@\w|(?:import|export|def|class|function|async|const|let|var|package|func|use|fn|pub) |from \S+ import |[\w.]+\(|\w+ = )/;

/** Reads a reply as models really write them. Never throws. `known` are the project's paths. */
export function readReply(reply: string, known: readonly string[]): Reply {
  const text = reply.replace(/\r\n?/g, "\n");
  const { fences, after } = splitFences(text);
  const paths = new Set(known);
  const [first] = fences;
  if (!first) return readUnfenced(text, paths);

  const blocks: Block[] = [];
  for (const fence of fences) {
    const block = blockOf(fence, paths);
    // Several blocks of edits often follow one path.
    const inherits = block.path === undefined && hasEdits(block.body);
    blocks.push(inherits ? { ...block, path: blocks.at(-1)?.path } : block);
  }
  const prose = [...fences.flatMap(({ before }) => before), ...after].join("\n");
  return { cause: causeIn(first.before, paths), prose, blocks };
}

function blockOf({ before, info, lines, closed }: Fence, known: ReadonlySet<string>): Block {
  const tag = /^[\w+-]*/.exec(info)?.[0].toLowerCase() ?? "";
  const [firstLine = "", ...rest] = lines;
  // Some models put the path inside the block, alone on its first line.
  const pathInside = known.has(firstLine.trim()) || hasEdits(rest[0] ?? "") ? pathIn(firstLine, known) : undefined;
  if (pathInside) return { path: pathInside, body: rest.join("\n"), tag, closed };
  const heading = before.findLast((line) => line.trim() !== "") ?? "";
  const path = pathInInfo(info) ?? pathIn(heading, known) ?? pathInComment(firstLine, known);
  return { path, body: lines.join("\n"), tag, closed };
}

function readUnfenced(text: string, known: ReadonlySet<string>): Reply {
  const lines = text.split("\n");
  const starts = lines.flatMap((line, index) => (hasEdits(line) ? [index] : []));
  if (starts.length === 0) {
    const isCode = STARTS_LIKE_CODE.test(text.trimStart());
    if (!isCode) return { cause: "", prose: text, blocks: [] };
    return { cause: "", prose: "", blocks: [{ path: undefined, body: text.trim(), tag: "", closed: true }] };
  }
  const blocks: Block[] = [];
  for (const [index, start] of starts.entries()) {
    const path = pathIn(lines[start - 1] || lines[start - 2] || "", known) ?? blocks.at(-1)?.path;
    blocks.push({ path, body: lines.slice(start, starts[index + 1]).join("\n"), tag: "", closed: true });
  }
  const before = lines.slice(0, starts[0]);
  return { cause: causeIn(before, known), prose: before.join("\n"), blocks };
}

/** The prose before the first block, less the path that heads it. */
function causeIn(lines: readonly string[], known: ReadonlySet<string>): string {
  const isHeading = (line: string) => line.trim().split(" ").length <= 2 && pathIn(line, known) !== undefined;
  const prose = lines.filter((line) => line.trim() !== "" && !isHeading(line)).map((line) => line.trim());
  // "Here are the changes:" leads into the code, and says nothing of the cause.
  const hasLeadIn = prose.length > 1 && prose.at(-1)?.endsWith(":");
  return (hasLeadIn ? prose.slice(0, -1) : prose).join(" ").slice(0, 400);
}
