import type { Failure, Language, Missing, Workshop, Workspace } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { codebaseOf, referenceOf } from "@reflexion/syntax";
import { mentions, sentencesOf } from "./advice.ts";
import type { Ask } from "./answers.ts";
import { calleeOf, nameEndingAt } from "./code.ts";
import type { Finding } from "./cure.ts";
import { relativesOf } from "./relatives.ts";
import { blamedStatements, type Use, useOf } from "./use.ts";

export interface Inquiry {
  ask: Ask;
  workshop: Workshop;
}

export function languageOf(failure: Failure): Language | undefined {
  return languages.find(({ name, libraryReader }) => name === failure.language && libraryReader);
}

/** The code that this failure says uses something that is gone. */
function useBehind(failure: Failure, workspace: Workspace): Use | undefined {
  const project = codebaseOf(workspace);
  const missing = languageOf(failure)?.missingIn(failure);
  const use = missing && useOf(failure, missing, project);
  const meant = use ? undefined : warnedOf(failure, workspace);
  return use ?? (meant && useOf(failure, meant, project));
}

/** What the library says about that. Undefined if nothing is gone from any library. */
export async function findingFor(
  failure: Failure,
  workspace: Workspace,
  inquiry: Inquiry,
): Promise<Finding | undefined> {
  const language = languageOf(failure);
  const use = useBehind(failure, workspace);
  if (!language || !use) return undefined;
  // A package that only needs installing has not gone anywhere.
  const isTopLevel = use.question.kind === "module" && use.path?.length === 1;
  if (isTopLevel && language.missingPackage(failure, workspace, inquiry.workshop.site.command)) return undefined;

  const ahead = async () => {
    const relatives = await relativesOf(use.question, codebaseOf(workspace), language.dialect, inquiry.workshop.signal);
    return relatives.map(({ question }) => question);
  };
  const [answer] = await inquiry.ask(language, [use.question], ahead);
  const isGone = answer && (!answer.isPresent || failure.category === "deprecation" || use.question.kind === "keyword");
  return isGone ? { use, answer } : undefined;
}

/** A warning may be worded in any way. Its subject is then the first name in it that the blamed code has too. */
function warnedOf(failure: Failure, workspace: Workspace): Missing | undefined {
  const [sentence = ""] = sentencesOf(failure.message);
  if (failure.category !== "deprecation") return undefined;
  const words = blamedStatements(failure, codebaseOf(workspace), 1)
    .flatMap((statement) => statement.head())
    .filter((node) => node.isLeaf && mentions(sentence, node.text) && (node.isLabel || referenceOf(node)?.via))
    .filter((node) => !(nameEndingAt(node).index === 0 && nameEndingAt(node).parent?.is("members")));
  const subject = words.find(calleeOf) ?? words.sort((a, b) => sentence.indexOf(a.text) - sentence.indexOf(b.text))[0];
  return subject && { kind: calleeOf(subject) ? "keyword" : "name", name: subject.text };
}
