import type { Failure, Language, Workshop, Workspace } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { codebaseOf } from "@reflexion/syntax";
import type { Ask } from "./answers.ts";
import type { Finding } from "./cure.ts";
import { missingBehind, useElsewhere } from "./indirect.ts";
import { relativesOf } from "./relatives.ts";
import { subjectOf } from "./subject.ts";
import { type Use, useOf } from "./use.ts";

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
  const language = languageOf(failure);
  const missing = language && missingBehind(failure, language, project);
  const use = missing && (useOf(failure, missing, project) ?? useElsewhere(failure, missing, project));
  const meant = use ? undefined : subjectOf(failure, project);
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
  // A keyword may stay in a signature only to be refused. Unless the error plainly says so, its value is at fault.
  const isNamedGone = language.missingIn(failure) !== undefined;
  const isGone =
    answer &&
    (!answer.isPresent || failure.category === "deprecation" || (use.question.kind === "keyword" && isNamedGone));
  return isGone ? { use, answer } : undefined;
}
