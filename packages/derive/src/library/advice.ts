// Reads successors out of a library's own words. The words are data: a name in them counts only if it is installed.

import { anyOf } from "@reflexion/core";

export interface Advice {
  /** As the text spells it. */
  name: string;
  /** It comes with no condition, no alternative and no further argument. */
  isPlain: boolean;
  /** The text calls it the same thing under a new name. */
  isRenaming: boolean;
  /** What the text passes to it, if that is more than the old name took. */
  passes?: string;
  sentence: string;
}

const RENAMED =
  /(?:renamed|name changed)(?: from)?(?: \S+)? (?:to|as|into)|moved (?:in)?to|alias (?:for|of|to)|now (?:called|named|known as|available (?:as|at|from|in))/;
const REPLACED =
  /\buse|\busing|in favou?r of|(?:replaced?|superseded)(?: .{1,80}?)? (?:by|with)|(?:switch|migrate|changed?) to|\bprefer|→|import(?: \S+| it)? from/;
const CUE = new RegExp(`(?:(?<renamed>${RENAMED.source})|${REPLACED.source}):? `, "gi");
const FILLER =
  /(?:(?:the|new|public|built-?in|function|method|class|module|attribute|property|keyword|argument|parameter) )*/;
const NAME =
  /(?::\w+:)*(?<quote>[`'"]*)[~@.]*(?<name>[A-Za-z_$][\w$]*(?:[.:][A-Za-z_$][\w$]*)*)(?:\((?<passes>(?:[^()]|\([^()]*\))*)\)|=(?<value>[^\s`]*))?[`'"]*/;
const LISTED = new RegExp(`^${FILLER.source}${NAME.source}(?<joint>,? (?:or|and) |, )?`);
const QUOTED = /[`'"]+~?([\w$.]+)(?:\(\))?[`'"]+/g;

const CONDITION =
  /\b(?:if|when|unless|depending|consider|may|might|could|either|e\.g|such as|for example|similar|most|migrate|not|never)\b/i;
const AFTERWORD = anyOf(
  /instead|directly|by itself/,
  /namespace|module|method|function|class|attribute|property|argument|parameter|keyword/,
  /(?:in|since|as of) (?:\w+ )?v?[\d.]+\d/,
);
const CLOSE = anyOf(
  /\W*$/,
  /[;,] (?:the|it|this)\b/,
  /, which is (?:now )?(?:safe|faster|identical|equivalent|the same)\b/,
  / and will be removed| \(deprecated/,
);
/** All that may follow a successor's name in a sentence that sets no terms. */
const PLAIN_END = new RegExp(`^(?:\\W*(?:${AFTERWORD.source}))*(?:${CLOSE.source})`, "i");
const REPLACES = /`([\w$.]+)(?:\(\))?`+ (?:\w+ )?(?:replaces|supersedes) (?:the )?`+([\w$]+)/;
const PLACEHOLDERS = /^(?:\s*(?:\.\.\.|\*{0,2}[a-z_]\w*)\s*(?:,|$))*$/;

export function sentencesOf(text: string): string[] {
  return text
    .slice(0, 2000)
    .replaceAll(/(?<=[\w`])\n\s*\n(?=[A-Z])/g, ". ")
    .replaceAll(/\s+/g, " ")
    .split(/(?<!e\.g\.|i\.e\.|\.\.)(?<=[.!?]) (?=[A-Z`'"])| \.\. (?=\w+::)/);
}

/** What the text offers in place of `old`, in its own order. */
export function adviceIn(text: string, old: string): Advice[] {
  return sentencesOf(text).flatMap((sentence) =>
    [...sentence.matchAll(CUE)].flatMap((cue) => after(cue, sentence, old)),
  );
}

/** "`new` replaces `old`" names the successor first. */
export function replacementsIn(text: string, old: string): Advice[] {
  return sentencesOf(text).flatMap((sentence) => {
    const [, name, replaced] = REPLACES.exec(sentence) ?? [];
    return name && replaced === old ? [{ name, isPlain: false, isRenaming: false, sentence }] : [];
  });
}

export function mentions(text: string, name: string): boolean {
  return text.split(/[^\w$]+/).includes(name);
}

function after(cue: RegExpExecArray, sentence: string, old: string): Advice[] {
  const start = cue.index + cue[0].length;
  const { listed, rest } = listAt(sentence.slice(start));
  // "Use `old` instead of" and "instead of using `new`" point the other way.
  if (/(?:instead of|rather than|stop|avoid) $/i.test(sentence.slice(0, cue.index))) return [];
  const chosen = counterpart(sentence.slice(0, start), listed, old);
  const end = rest.replace(/^ instead of \S+/, "");
  const isUnconditional = chosen.length === 1 && !CONDITION.test(sentence.slice(0, start)) && PLAIN_END.test(end);
  return chosen
    .filter(({ isCode }) => isCode || /^\W*(?:instead|$)/.test(rest))
    .map(({ name, passes }) => ({
      name,
      passes,
      isPlain: isUnconditional && passes === undefined,
      isRenaming: cue.groups?.renamed !== undefined,
      sentence,
    }));
}

type Listed = Pick<Advice, "name" | "passes"> & { isCode: boolean };

function listAt(text: string): { listed: Listed[]; rest: string } {
  const match = LISTED.exec(text);
  const { quote, name, passes, value, joint = "" } = match?.groups ?? {};
  if (!match || !name) return { listed: [], rest: text };
  const isCode = quote !== "" || passes !== undefined || /[._\d]|[a-z][A-Z]/.test(name);
  const given = value || (passes && !PLACEHOLDERS.test(passes) ? passes : undefined);
  const first = { name, isCode, passes: given };
  const others = joint ? listAt(text.slice(match[0].length)) : undefined;
  if (others && (others.listed[0]?.isCode || joint.includes("or")))
    return { ...others, listed: [first, ...others.listed] };
  return { listed: [first], rest: text.slice(match[0].length - joint.length) };
}

/** "Replace `a` and `b` with `c` and `d`" pairs them in order. */
function counterpart(before: string, listed: Listed[], old: string): Listed[] {
  const olds = [...before.matchAll(QUOTED)].map(([, name]) => name?.split(".").at(-1));
  const paired = listed.length > 1 && olds.length === listed.length ? listed[olds.indexOf(old)] : undefined;
  return paired ? [paired] : listed;
}
