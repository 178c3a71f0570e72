import { type Brief, type Changes, requestIn, type Workspace, withChanges } from "@reflexion/core";
import { codebaseOf, inStyleOf } from "@reflexion/syntax";
import { addressOf, type Scene } from "./address.ts";
import { applyEdits, type Edited } from "./edits.ts";
import { hasEdits, markerIn } from "./markers.ts";
import { syntaxProblem } from "./parses.ts";
import { placeholderIn } from "./placeholders.ts";
import type { Block, Reply } from "./reply.ts";
import { stillUsed } from "./vanished.ts";
import { asFile, replaceFile } from "./whole-file.ts";

export interface Context extends Pick<Brief, "workspace" | "guard" | "target" | "focus" | "failures"> {
  /** Whether the model was shown all of this text of a file. */
  wasSeen(path: string, text: string): boolean;
  /** Whether the files are the model's own drafts of a new program. */
  isNewProgram: boolean;
}

type Refusal = { reason: string; paths: string[] };

/** Blocks that show how to run something, or what it prints. */
const ILLUSTRATION = /^(?:bash|sh|shell|zsh|console|text|txt|output|plaintext)$/;

const MOST_BLOCKS = 300;

/** The changes that a reply makes: all of them, or none and a message that says how to do better. */
export function applyReply({ blocks, prose }: Reply, context: Context): { changes: Changes } | Refusal {
  if (blocks.length === 0) return refusal("It held no code block.");
  if (blocks.length > MOST_BLOCKS) return refusal(`It held over ${MOST_BLOCKS} code blocks. Change less at once.`);
  const chosen = chooseBlocks(blocks, context);
  if (chosen.length === 0) return refusal("It held no code block that changes a file.");
  if (chosen.some(({ closed }) => !closed)) return refusal("A code block was never closed.");

  let changes: Changes = {};
  for (const block of chosen) {
    const workspace = withChanges(context.workspace, changes);
    const address = addressOf(block, { ...context, workspace });
    if ("problem" in address) return refusal(address.problem);
    const { path } = address;
    const result = textAfter(block, path, prose, workspace, context);
    if ("problem" in result) return refusal(`${path}: ${result.problem}`, [path]);
    const ending = chosen.length === 1 ? withOtherEnding(workspace.read(path), result.text, context) : undefined;
    if (ending !== undefined) return { changes: { [path]: ending } };
    // Models often repeat a test beside their fix, which is no attempt to change it.
    const isRepeated = withoutBlankLines(result.text) === withoutBlankLines(workspace.read(path) ?? "");
    if (!(context.guard.isProtected(path) && isRepeated)) changes = { ...changes, [path]: result.text };
  }
  return damageBy(changes, context) ?? { changes };
}

/** `workspace` has the reply's earlier blocks made. */
function textAfter(block: Block, path: string, prose: string, workspace: Workspace, context: Context): Edited {
  const before = workspace.read(path);
  const source = codebaseOf(workspace).source(path);
  const isEdit = hasEdits(block.body);
  const edited = isEdit ? applyEdits(before, block.body) : { text: asFile(block.body) };
  if ("problem" in edited) return edited;
  const placeholder = placeholderIn(edited.text, before);
  if (placeholder) return { problem: `it holds a placeholder: "${placeholder}". Write the code out.` };
  const marker = /\.(?:diff|patch)$/.test(path) ? undefined : markerIn(edited.text, before);
  if (marker)
    return {
      problem: `"${marker.slice(0, 60)}" would be written into it. Give the whole file, or SEARCH/REPLACE edits.`,
    };
  if (before === undefined) return edited;

  const original = context.workspace.read(path);
  const wasSeen = (text: string) =>
    original === undefined || context.wasSeen(path, original) || context.wasSeen(path, text);
  // The guard has the last word on a protected file.
  const isAsGiven = isEdit || context.guard.isProtected(path);
  const blamed = context.failures.flatMap(({ file, line }) => (file === path && line ? [line] : []));
  const old = { text: before, source, wasSeen, isDraft: context.isNewProgram, blamed };
  const result = isAsGiven ? edited : replaceFile(old, block.body, prose);
  return "problem" in result || !(source || isEdit) ? result : { text: inStyleOf(before, result.text, source) };
}

/** A fence cannot show how a file ends. Where the check speaks of a newline, a file that is only repeated is about that. */
function withOtherEnding(before: string | undefined, text: string, { failures }: Context): string | undefined {
  const isAsked = failures.some(({ message }) => /\bnew ?line\b|\beol-last\b/i.test(message));
  if (!isAsked || !before || before.trimEnd() !== text.trimEnd()) return undefined;
  return text === before ? before.replace(/\n$/, "") : text;
}

/** The check may never load a file, so it cannot be left to find these. */
function damageBy(changes: Changes, { workspace, guard, target, isNewProgram }: Context): Refusal | undefined {
  const paths = Object.keys(changes).filter((path) => !guard.isProtected(path));
  // A new program of one file it does load, and the compiler's own words help more.
  if (isNewProgram && paths.length === 1 && paths[0] === target) return undefined;
  const revision = { before: workspace, after: withChanges(workspace, changes) };
  for (const path of paths) {
    const problem = syntaxProblem(path, revision) ?? stillUsed(path, revision);
    if (problem) return refusal(`${path}: ${problem}`, [path]);
  }
  return undefined;
}

/** Beside blocks that name a file or hold edits, the others are illustration. Failing those, the longest is the code. */
export function chooseBlocks(blocks: readonly Block[], context: Scene): Block[] {
  const isExample = ({ tag, path }: Block) =>
    ILLUSTRATION.test(tag) && /\.(?:py|[cm]?[jt]sx?|go|rs)$|^$/.test(path ?? "");
  const meant = blocks.filter(
    (block) => hasEdits(block.body) || !(isExample(block) || holdsRequests(block) || isQuotation(block, context)),
  );
  const addressed = meant.filter((block) => block.path !== undefined || hasEdits(block.body));
  if (addressed.length > 0) return addressed;
  const filled = meant.filter((block) => block.body.trim() !== "");
  return filled.toSorted((a, b) => b.body.length - a.body.length).slice(0, 1);
}

export function holdsRequests({ body }: Block): boolean {
  return withoutBlankLines(body).split("\n").every(requestIn);
}

/** A few lines of a file, as they are now. */
function isQuotation(block: Block, context: Scene): boolean {
  const address = block.body.trim() === "" ? undefined : addressOf(block, context);
  const linesOf = (text: string) =>
    withoutBlankLines(text)
      .split("\n")
      .map((line) => line.trim());
  const file = linesOf((address && "path" in address && context.workspace.read(address.path)) || "");
  const quoted = linesOf(block.body);
  return quoted.length * 2 < file.length && `\n${file.join("\n")}\n`.includes(`\n${quoted.join("\n")}\n`);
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
