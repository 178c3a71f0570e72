import { posix } from "node:path";
import { type Category, type Failure, type Language, languageOfFile, type Workspace } from "@reflexion/core";
import type { Block } from "./blocks.ts";
import { directHunks } from "./direct.ts";
import { changesCode, type Hunk, touches, wordsIn } from "./hunks.ts";
import { blocksReached, tracedBlocks } from "./reach.ts";
import { isInImports, withSupport } from "./support.ts";

export interface Tie {
  hunks: Hunk[];
  /** The change is on the blamed line, or to something that the message names. */
  isDirect: boolean;
}

export interface Scene {
  failure: Failure;
  /** The files on which it was seen. */
  workspace: Workspace;
  languages: readonly Language[];
}

const ABOUT_SCOPE: readonly Category[] = ["import", "name", "type"];

/** The hunks that bear on a failure: those with the closest kind of tie that any has, and what they need. */
export function tiedHunks(hunks: readonly Hunk[], { failure, workspace, languages }: Scene): Tie {
  const all = hunks.filter(changesCode);
  const source = all.filter(({ path }) => languageOfFile(languages, path));
  const traced = tracedBlocks(failure, workspace);
  const direct = directHunks(source, failure, workspace);
  const tie = (tied: Hunk[]) => ({ hunks: withSupport(tied, source, workspace), isDirect: direct.length > 0 });

  // An error that names its cause is cured where it says. A symptom's cause can be anywhere on the way to it.
  if (failure.portable && direct.length > 0) return tie(direct);
  const onTheWay = source.filter((hunk) => direct.includes(hunk) || isWithin(hunk, traced));
  if (failure.portable && onTheWay.length > 0) return tie(onTheWay);
  const reached = blocksReached(traced, workspace, languages);
  const inReach = source.filter((hunk) => onTheWay.includes(hunk) || isWithin(hunk, reached));
  if (inReach.length > 0) return tie(inReach);

  // A trait or an extension can be in scope without being named anywhere.
  const imports = source.filter((hunk) => hunk.path === failure.file && isInImports(hunk, workspace));
  if (ABOUT_SCOPE.includes(failure.category) && imports.length > 0) return tie(imports);

  const mentions = [failure.message, ...(traced.length > 0 ? reached.flatMap(({ lines }) => lines) : [failure.output])];
  const named = all.filter(({ path }) => isNamed(path, mentions.join("\n"), failure));
  if (named.length > 0) return tie(named);
  // With no trace to go by, only a change that is all in one place can be credited.
  const isAlone = traced.length === 0 && new Set(source.map(({ path }) => path)).size === 1;
  return tie(isAlone ? source : []);
}

function isWithin(hunk: Hunk, blocks: readonly Block[]): boolean {
  // Lines added after a block's last belong to it, if they are indented.
  const overhang = hunk.removed.length === 0 && /^[ \t]+\S/.test(hunk.added[0] ?? "") ? 1 : 0;
  return blocks.some(({ path, first, last }) => path === hunk.path && touches(hunk, first, last + overhang));
}

/** A data or settings file that the error or its code names, or a module that could not be found. */
function isNamed(path: string, mentions: string, { category, message }: Failure): boolean {
  const { base, name } = posix.parse(path);
  return mentions.includes(base) || (category === "import" && wordsIn([message]).includes(name));
}
