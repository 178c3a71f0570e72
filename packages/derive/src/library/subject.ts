import type { Codebase, Failure, Missing, Node } from "@reflexion/core";
import { referenceOf } from "@reflexion/syntax";
import { mentions, sentencesOf } from "./advice.ts";
import { calleeOf, nameEndingAt } from "./code.ts";
import { blamedStatements } from "./use.ts";

const REFUSES_KEYWORD =
  /\b(?:unexpected|unknown|unrecogni[sz]ed|unsupported|invalid)\b.{0,20}\b(?:keyword|kwarg|argument|parameter)/i;

/** A library words its own warnings and refusals. Their subject is the first name in them that the blamed code has too. */
export function subjectOf(failure: Failure, project: Codebase): Missing | undefined {
  const [sentence = ""] = sentencesOf(failure.message);
  const isWarning = failure.category === "deprecation";
  const isRaisedOutside = failure.frames.at(-1)?.own === false || failure.type === "TypeError";
  if (!isWarning && !(isRaisedOutside && REFUSES_KEYWORD.test(sentence))) return undefined;
  const words = blamedStatements(failure, project, 1)
    .flatMap((statement) => statement.head())
    .filter((node) => node.isLeaf && mentions(sentence, node.text))
    .sort((a, b) => sentence.indexOf(a.text) - sentence.indexOf(b.text));
  const keyword = words.find(calleeOf);
  if (keyword) return { kind: "keyword", name: keyword.text };
  const name = isWarning ? words.find(endsOutsideName) : undefined;
  return name && { kind: "name", name: name.text };
}

function endsOutsideName(word: Node): boolean {
  const name = nameEndingAt(word);
  const goesOn = name.index === 0 && name.parent?.is("members");
  return !goesOn && (word.isLabel || referenceOf(word)?.via !== undefined);
}
