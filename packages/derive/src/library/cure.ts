import type { Edit, LibraryAnswer } from "@reflexion/core";
import type { Rule } from "@reflexion/rewrite";
import { type Advice, adviceIn, mentions, replacementsIn, sentencesOf } from "./advice.ts";
import type { Use } from "./use.ts";

/** One way to deal with a name that is gone. */
export interface Cure {
  rule: Rule;
  /** A migration rests on the library's plain word, or on the one place where the same name lives now. */
  kind: "migration" | "guess";
  /** The evidence, in a sentence. */
  reason: string;
}

export interface Finding {
  use: Use;
  answer: LibraryAnswer;
}

export type Told = Advice & { reason: string };

export function originOf({ kind, reason }: Omit<Cure, "rule">, gone: string[]): Pick<Edit, "origin" | "confidence"> {
  const origin = { source: "library", lessonId: null, isForeign: true, isRepeat: false, kind, reason, gone } as const;
  return { origin, confidence: kind === "migration" ? "sure" : "unsure" };
}

/** What the error, and then the library's documentation, offer for the old name. */
export function toldOf({ use: { question }, answer }: Finding): Told[] {
  const direct = [...new Set([question.said, answer.complaint, answer.present?.notice ?? ""])]
    .flatMap((text) => adviceIn(text, question.name))
    .map((advice) => ({ ...advice, reason: `${answer.library.name} says: ${quote(advice.sentence)}` }));
  const written = answer.notes.flatMap(({ text, where, isHistory }) =>
    adviceIn(passageOn(question.name, text), question.name).map((advice) => ({
      ...advice,
      // A passage may be about another thing of that name, so only a renaming is taken at its word.
      isPlain: !isHistory && advice.isPlain && advice.isRenaming && mentions(advice.sentence, question.name),
      reason: `${where} says: ${quote(advice.sentence)}`,
    })),
  );
  const announced = answer.notes.flatMap(({ text, where }) =>
    replacementsIn(text, question.name).map((each) => ({ ...each, reason: `${where} says: ${quote(each.sentence)}` })),
  );
  return [...direct, ...written, ...announced];
}

export function quote(sentence: string): string {
  const text = sentence.replaceAll("``", "`").replace(/^.*\b(?:version\w+|deprecated):: [\d.]+ /, "");
  return `"${text.length > 240 ? `${text.slice(0, 240)}…` : text}"`;
}

/** The sentences that have the name, each with the one after it. */
function passageOn(name: string, text: string): string {
  const sentences = sentencesOf(text);
  const isNear = (sentence: string, index: number) => mentions(`${sentences[index - 1] ?? ""} ${sentence}`, name);
  return sentences.filter(isNear).join(" ");
}
