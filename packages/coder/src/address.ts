// Which file a block is for.

import { posix } from "node:path";
import type { Brief, Workspace } from "@reflexion/core";
import { readEdits } from "./edits.ts";
import { hasEdits, isDivider } from "./markers.ts";
import { isSettings, safePath } from "./paths.ts";
import type { Block } from "./reply.ts";

export type Scene = Pick<Brief, "workspace" | "guard" | "target" | "focus">;

export function addressOf(block: Block, scene: Scene): { path: string } | { problem: string } {
  const named = block.path ?? fileInQuestion(block, scene);
  if (named === undefined) return { problem: "A code block had no path. Put the path on the line before it." };
  const path = safePath(named);
  if (path === undefined) return { problem: `${named} is outside the project, or under .git.` };
  if (scene.workspace.has(path) || path === scene.target) return { path };
  return newOrMisnamed(path, block, scene.workspace);
}

/** A second copy of a file, at a path that is nearly right, could hide the first and leave it broken. */
function newOrMisnamed(path: string, block: Block, workspace: Workspace): { path: string } | { problem: string } {
  const namesakes = workspace.paths.filter((other) => posix.basename(other) === posix.basename(path));
  const shortened = namesakes.filter((other) => other.endsWith(`/${path}`));
  const lines = tellingLines(block);
  const isCopy = (other: string) => sharedWith(other, lines, workspace) * 2 >= Math.max(lines.length, 1);

  const isInsistent = block.path?.startsWith("./") && !hasEdits(block.body);
  const meant = mostAlike(isInsistent ? shortened.filter(isCopy) : shortened, lines, workspace);
  if (meant) return { path: meant };
  const [doubt] = isInsistent ? [] : [...namesakes.filter(isCopy), ...shortened];
  if (!doubt) return { path };
  return {
    problem: `There is no ${path}, but there is ${doubt}. Give the full path, or write ./${path} for a new file.`,
  };
}

/** The one file that a block with no path can be meant for. */
function fileInQuestion(block: Block, { workspace, guard, target, focus }: Scene): string | undefined {
  const editable = focus.map(({ path }) => path).filter((path) => !guard.isProtected(path));
  if (editable.length === 1 && !target) return editable[0];
  const alike = mostAlike(editable, tellingLines(block), workspace);
  if (target) return alike ?? target;
  const code = editable.filter((path) => !isSettings(path));
  return alike ?? (code.length === 1 ? code[0] : undefined);
}

function mostAlike(paths: readonly string[], lines: readonly string[], workspace: Workspace): string | undefined {
  const scores = paths.map((path) => ({ path, shared: sharedWith(path, lines, workspace) }));
  const [best, second] = scores.sort((a, b) => b.shared - a.shared);
  return best && best.shared > 2 * (second?.shared ?? 0) ? best.path : undefined;
}

/** The lines that the block's file should have already. */
function tellingLines({ body }: Block): string[] {
  const edit = readEdits(body)[0]?.lines;
  const lines = edit ? edit.slice(0, edit.findIndex(isDivider)) : body.split("\n");
  return lines.map((line) => line.trim()).filter((line) => line.length > 3);
}

function sharedWith(path: string, lines: readonly string[], workspace: Workspace): number {
  const present = new Set((workspace.read(path) ?? "").split("\n").map((line) => line.trim()));
  return lines.filter((line) => present.has(line)).length;
}
