import { posix } from "node:path";
import { type Failure, type Language, languageOfFile, type Workspace } from "@reflexion/core";
import { type Block, blocksOf, isImport, isName, subjectsOf } from "./blocks.ts";
import { changesCode, type Hunk, touches, wordsGained, wordsIn } from "./hunks.ts";
import { blocksReached, tracedBlocks } from "./reach.ts";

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

/** The hunks that bear on a failure: those with the closest kind of tie that any has, and what they need. */
export function tiedHunks(hunks: readonly Hunk[], { failure, workspace, languages }: Scene): Tie {
  const all = hunks.filter(changesCode);
  const source = all.filter(({ path }) => languageOfFile(languages, path));
  const traced = tracedBlocks(failure, workspace);
  const direct = directHunks(source, failure);
  const tie = (tied: Hunk[]) => ({ hunks: withSupport(tied, source, workspace), isDirect: direct.length > 0 });

  // An error that names its cause is cured where it says. A symptom's cause can be anywhere on the way to it.
  if (failure.portable && direct.length > 0) return tie(direct);
  const onTheWay = source.filter((hunk) => direct.includes(hunk) || isWithin(hunk, traced));
  if (failure.portable && onTheWay.length > 0) return tie(onTheWay);
  const reached = blocksReached(traced, workspace, languages);
  const inReach = source.filter((hunk) => onTheWay.includes(hunk) || isWithin(hunk, reached));
  if (inReach.length > 0) return tie(inReach);

  const mentions = [failure.message, ...(traced.length > 0 ? reached.flatMap(({ lines }) => lines) : [failure.output])];
  const named = all.filter(({ path }) => isNamed(path, mentions.join("\n"), failure));
  if (named.length > 0) return tie(named);
  // With no trace to go by, only a change that is all in one place can be credited.
  const isAlone = traced.length === 0 && new Set(source.map(({ path }) => path)).size === 1;
  return tie(isAlone ? source : []);
}

function directHunks(hunks: readonly Hunk[], failure: Failure): Hunk[] {
  const telling = tellingWords(failure);
  const isTelling = (word: string) => telling.has(word);
  const blamed = hunks.filter((hunk) => hunk.path === failure.file && touches(hunk, failure.line ?? 0));
  const naming = hunks.filter(({ removed, added }) => {
    return wordsGained(removed, added).some(isTelling) || wordsGained(added, removed).some(isTelling);
  });
  const traced = new Set(failure.frames.map(({ file }) => file));
  const near = [...blamed, ...naming.filter(({ path }) => traced.has(path))];
  if (near.length === 0) return naming.filter(({ added }) => definesAny(added, isTelling));

  // Elsewhere a word such as `append` may be a coincidence. The same edit, made again, is not.
  const edits = new Set(near.map(editOf));
  const isRepeat = (hunk: Hunk) => edits.has(editOf(hunk)) && wordsIn([...hunk.removed, ...hunk.added]).some(isTelling);
  return hunks.filter((hunk) => near.includes(hunk) || isRepeat(hunk));
}

/** The names that the message quotes or, if it quotes none, that it shares with the blamed line. */
function tellingWords({ message, frames }: Failure): Set<string> {
  const sentence = message.split("\n", 1)[0] ?? "";
  const quoted = [...sentence.matchAll(/(['"`])([\w$.:]+)\1/g)].map(([, , name = ""]) => name);
  const blamedWords = wordsIn([frames.findLast(({ own }) => own)?.source ?? ""]);
  const words = quoted.length > 0 ? wordsIn(quoted) : wordsIn([sentence]).filter((word) => blamedWords.includes(word));
  return new Set(words.filter(isName));
}

function editOf({ removed, added }: Hunk): string {
  return JSON.stringify([wordsGained(removed, added).sort(), wordsGained(added, removed).sort()]);
}

/** Adds the imports and definitions that the hunks have come to use, and the imports that they no longer use. */
function withSupport(tied: readonly Hunk[], source: readonly Hunk[], workspace: Workspace): Hunk[] {
  const chosen = new Set(tied);
  for (const { path, removed, added } of chosen) {
    const gained = new Set(wordsGained(added, removed));
    const changed = new Set([...gained, ...wordsGained(removed, added)].filter(isName));
    const supports = (hunk: Hunk) => {
      if (!isInImports(hunk, workspace))
        return hunk.removed.length === 0 && definesAny(hunk.added, (name) => gained.has(name));
      const own = [...wordsGained(hunk.added, hunk.removed), ...wordsGained(hunk.removed, hunk.added)];
      return hunk.path === path && own.some((word) => changed.has(word));
    };
    for (const hunk of source) {
      if (!chosen.has(hunk) && supports(hunk)) chosen.add(hunk);
    }
  }
  return [...chosen];
}

function definesAny(lines: readonly string[], isWanted: (name: string) => boolean): boolean {
  return lines.some((line) => subjectsOf([line]).some(isWanted));
}

function isInImports(hunk: Hunk, workspace: Workspace): boolean {
  if ([...hunk.removed, ...hunk.added].some(isImport)) return true;
  const groups = blocksOf(workspace, hunk.path).filter(({ lines: [header = ""] }) => isImport(header));
  return groups.some(({ first, last }) => first < hunk.line && hunk.line < last);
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
