import { posix } from "node:path";
import type { Category, Failure, Node, Workspace } from "@reflexion/core";
import { dialectOf } from "@reflexion/syntax";
import { directHunks } from "./direct.ts";
import { changesCode, type Hunk, touches } from "./hunks.ts";
import { wordsIn } from "./passage.ts";
import { blocksReached, tracedBlocks } from "./reach.ts";
import { isInImports, withSupport } from "./support.ts";

export interface Tie {
  hunks: Hunk[];
  /** The change is on the blamed line, or to something that the message names. */
  isDirect: boolean;
}

const ABOUT_SCOPE: readonly Category[] = ["import", "name", "type"];

/** The hunks that bear on a failure: those with the closest kind of tie that any has, and what they need. */
export function tiedHunks(hunks: readonly Hunk[], failure: Failure, workspace: Workspace): Tie {
  const all = hunks.filter(changesCode);
  const source = all.filter(({ path }) => dialectOf(path));
  const traced = tracedBlocks(failure, workspace);
  const direct = directHunks(source, failure, workspace);
  const tie = (tied: Hunk[]) => ({ hunks: withSupport(tied, source, workspace), isDirect: direct.length > 0 });

  // An error that names its cause is cured where it says. A symptom's cause can be anywhere on the way to it.
  if (failure.portable && direct.length > 0) return tie(direct);
  const onTheWay = source.filter((hunk) => direct.includes(hunk) || isWithin(hunk, traced));
  if (failure.portable && onTheWay.length > 0) return tie(onTheWay);
  const reached = blocksReached(traced, workspace);
  const inReach = source.filter((hunk) => onTheWay.includes(hunk) || isWithin(hunk, reached));
  if (inReach.length > 0) return tie(inReach);

  // A trait or an extension can be in scope without being named anywhere.
  const imports = source.filter((hunk) => hunk.path === failure.file && isInImports(hunk));
  if (ABOUT_SCOPE.includes(failure.category) && imports.length > 0) return tie(imports);

  const mentions = [failure.message, ...(traced.length > 0 ? reached.map(({ text }) => text) : [failure.output])];
  const named = all.filter(({ path }) => isNamed(path, mentions.join("\n"), failure));
  if (named.length > 0) return tie(named);
  // With no trace to go by, only a change that is all in one place can be credited.
  const isAlone = traced.length === 0 && new Set(source.map(({ path }) => path)).size === 1;
  return tie(isAlone ? source : []);
}

/** A data or settings file that the error or its code names, or a module that could not be found. */
function isNamed(path: string, mentions: string, { category, message }: Failure): boolean {
  const { base, name } = posix.parse(path);
  return mentions.includes(base) || (category === "import" && wordsIn(message).includes(name));
}

function isWithin(hunk: Hunk, blocks: readonly Node[]): boolean {
  // Lines that are added after a block's last belong to it, unless they begin a statement of their own.
  const overhang = hunk.removed.length === 0 && hunk.now.isNested ? 1 : 0;
  return blocks.some(
    ({ source, line, lastLine }) => source.path === hunk.path && touches(hunk, line, lastLine + overhang),
  );
}
