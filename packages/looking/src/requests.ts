import { anyOf, type Request, requestIn, type Workspace } from "@reflexion/core";
import { partsOf } from "./names.ts";
import { filesAt } from "./project.ts";

const MOST_AT_ONCE = 8;
const LONGEST_PLEA = 4000;

const PLEA = anyOf(
  /(?:show|send|give) me/,
  /(?:please|you) (?:\w+ )?(?:show|share|provide|paste|send|include)/,
  /(?:need|like|want|have) to (?:see|read|look|view|inspect|examine)/,
  /(?:let me|can i|could i|may i|without) (?:\w+ )?(?:see|read|look|view|inspect|examin)\w*/,
  /(?:can ?not|can't|don't|do not) see/,
  /need the (?:\w+ )?(?:contents?|source|code|definition|file)/,
);
const ASKS_TO_SEE = new RegExp(`\\b(?:${PLEA.source})\\b`, "i");

/** The requests in a reply that holds no answer. A model that pleads in prose is understood too. */
export function requestsIn(words: string, workspace: Workspace): Request[] {
  const formal = words.split("\n").flatMap((line) => requestIn(line) ?? []);
  const requests = formal.length > 0 ? formal : pleasIn(words.slice(-LONGEST_PLEA), workspace);
  return [...new Map(requests.map((request) => [textOf(request), request])).values()].slice(0, MOST_AT_ONCE);
}

export function textOf({ verb, object }: Request): string {
  return `${verb} ${object}`;
}

/** What an asking sentence names, or a list that follows it: the project's files, and whatever is written as code. */
function pleasIn(words: string, workspace: Workspace): Request[] {
  const sentences = words.replaceAll("’", "'").split(/(?<=[.?!])\s+(?=[A-Z])/);
  const asking = sentences.filter((sentence) => ASKS_TO_SEE.test(sentence));
  const isFile = (word: string) => /[./]/.test(word) && filesAt(word.replace(/:[\d-]+$/, ""), workspace).length > 0;
  const isCode = (word: string, text: string) =>
    partsOf(word) !== undefined && (text.includes(`\`${word}`) || /\w\w[._]\w\w|[a-z][A-Z]/.test(word));
  const namedIn = (text: string) => wordsOf(text).filter((word) => isFile(word) || isCode(word, text));
  const named = namedIn(asking.join(" "));
  // "The fault is in a.py. Please show me that file."
  const wanted = named.length > 0 || asking.length === 0 ? named : wordsOf(words).filter(isFile);
  return wanted.map((object) => ({ verb: "READ", object }));
}

function wordsOf(text: string): string[] {
  return text.match(/[\w@$./:-]*\w/g) ?? [];
}
