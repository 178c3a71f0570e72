import { type Brief, type Changes, withChanges } from "@reflexion/core";
import { applyEdits, readEdits } from "./edits.ts";
import { isSettings, safePath } from "./paths.ts";
import { placeholderIn } from "./placeholders.ts";
import { type Block, hasEdits } from "./reply.ts";

type Context = Pick<Brief, "workspace" | "guard" | "target" | "focus">;
type Refusal = { reason: string; paths: string[] };

/** Blocks that show how to run something, or what it prints. */
const ILLUSTRATION = /^(?:bash|sh|shell|zsh|console|text|txt|output|plaintext)$/;

/** The changes that a reply's blocks make: all of them, or none and a message that says how to do better. */
export function applyBlocks(
  blocks: readonly Block[],
  context: Context,
  seenWhole: readonly string[],
): { changes: Changes } | Refusal {
  const chosen = chooseBlocks(blocks);
  if (chosen.length === 0) return refusal("It held no code block.");
  if (chosen.some(({ closed }) => !closed)) return refusal("A code block was never closed.");

  let changes: Changes = {};
  for (const block of chosen) {
    const current = { ...context, workspace: withChanges(context.workspace, changes) };
    const named = block.path ?? fileInQuestion(block, current);
    if (named === undefined) return refusal("A code block had no path. Put the path on the line before it.");
    const path = safePath(named);
    if (path === undefined) return refusal(`${named} is outside the project, or under .git.`);

    const before = current.workspace.read(path);
    const isSeen = !context.workspace.has(path) || seenWhole.includes(path) || context.guard.isProtected(path);
    const result = hasEdits(block.body) ? applyEdits(before, block.body) : wholeFile(block.body, isSeen);
    if ("problem" in result) return refusal(`${path}: ${result.problem}`, [path]);
    // Models often repeat a test beside their fix, which is no attempt to change it.
    if (context.guard.isProtected(path) && withoutBlankLines(result.text) === withoutBlankLines(before ?? "")) continue;
    const placeholder = placeholderIn(result.text, before);
    if (placeholder) return refusal(`${path} holds a placeholder: "${placeholder}". Write the code out.`);
    changes = { ...changes, [path]: result.text };
  }
  return { changes };
}

function withoutBlankLines(text: string): string {
  return text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .join("\n");
}

function refusal(reason: string, paths: string[] = []): Refusal {
  return { reason, paths };
}

/** Beside blocks that name a file or hold edits, the others are illustration. Failing those, the longest is the code. */
function chooseBlocks(blocks: readonly Block[]): Block[] {
  const isExample = ({ tag, path }: Block) =>
    ILLUSTRATION.test(tag) && /\.(?:py|[cm]?[jt]sx?|go|rs)$|^$/.test(path ?? "");
  const meant = blocks.filter((block) => hasEdits(block.body) || !isExample(block));
  const addressed = meant.filter((block) => block.path !== undefined || hasEdits(block.body));
  if (addressed.length > 0) return addressed;
  const filled = meant.filter((block) => block.body.trim() !== "");
  return filled.toSorted((a, b) => b.body.length - a.body.length).slice(0, 1);
}

function wholeFile(body: string, isSeen: boolean): { text: string } | { problem: string } {
  if (!isSeen) return { problem: "you did not see the whole of this file, so change it with SEARCH/REPLACE edits." };
  return { text: body.trim() === "" ? "" : `${body.trimEnd()}\n` };
}

/** The one file that a block with no path can be meant for. */
function fileInQuestion(block: Block, { workspace, guard, target, focus }: Context): string | undefined {
  if (target) return target;
  const editable = focus.map(({ path }) => path).filter((path) => !guard.isProtected(path));
  if (editable.length === 1) return editable[0];

  const wanted = hasEdits(block.body) ? (readEdits(block.body)[0]?.search ?? []) : block.body.split("\n");
  const telling = wanted.map((line) => line.trim()).filter((line) => line.length > 3);
  const scores = editable.map((path) => {
    const lines = new Set(
      workspace
        .read(path)
        ?.split("\n")
        .map((line) => line.trim()),
    );
    return { path, shared: telling.filter((line) => lines.has(line)).length };
  });
  const [best, second] = scores.sort((a, b) => b.shared - a.shared);
  if (best && best.shared > 2 * (second?.shared ?? 0)) return best.path;

  const code = editable.filter((path) => !isSettings(path));
  return code.length === 1 ? code[0] : undefined;
}
