// Failures that come of a name that is gone, though they blame another word or another line.

import type { Codebase, Failure, Language, Missing } from "@reflexion/core";
import { isGuarded, isInImport, referenceOf } from "@reflexion/syntax";
import { takenBy } from "./code.ts";
import { blamedStatements, type Use, useAt } from "./use.ts";

const MOST_FILES = 40;

/** Where an absent member is just undefined, `module.gone.next` fails at `next`. */
export function missingBehind(failure: Failure, language: Language, project: Codebase): Missing | undefined {
  const next = language.readFromNothing?.(failure);
  if (next === undefined) return language.missingIn(failure);
  const words = blamedStatements(failure, project, 1).flatMap((statement) => statement.head());
  const owners = words
    .filter((node) => node.isLabel && node.text === next)
    .flatMap(({ siblings }) => siblings[0] ?? []);
  const owner = owners.find((node) => referenceOf(node)?.via);
  const isWhole = owner && referenceOf(owner)?.path.length === 1;
  const name = isWhole ? language.dialect.imports.defaultMember : owner?.leaves().at(-1)?.text;
  return name ? { kind: "name", name } : undefined;
}

/** What is left of a removed function may be handed on, and complain only when it is called from somewhere else. */
export function useElsewhere(failure: Failure, { kind, name }: Missing, project: Codebase): Use | undefined {
  const dialect = failure.file ? project.source(failure.file)?.dialect : undefined;
  const isFromLibrary = failure.frames.at(-1)?.own === false && /\bremoved\b/.test(failure.message);
  if (kind !== "name" || !dialect || !isFromLibrary) return undefined;
  const uses = project
    .sourcesWith(name, dialect, MOST_FILES)
    .flatMap(takenBy)
    .filter(({ path, node }) => path.indexOf(name) > 0 && !isInImport(node) && !isGuarded(node))
    .map(({ path, node }) => useAt(node, path.slice(0, path.indexOf(name) + 1)));
  const [use] = uses;
  const isOneThing = uses.every(({ path }) => path?.join() === use?.path?.join());
  return use && isOneThing ? { ...use, question: { ...use.question, said: failure.message } } : undefined;
}
