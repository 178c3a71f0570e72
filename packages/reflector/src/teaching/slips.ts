// The stumbles of writing code, which are no lessons: a syntax error, a stub, a mistyped name of the project's own.

import { languageOfFile, type Missing, missingIn, type Node, type Workspace } from "@reflexion/core";
import { isSlipOf, languages } from "@reflexion/languages";
import { codebaseOf, declarationsIn, definitionAt, definitionsOf, isInImport } from "@reflexion/syntax";
import { saysUnwritten } from "../travel.ts";
import type { Link } from "./chain.ts";
import { type Hunk, wordsGained } from "./hunks.ts";
import { isOwnValue } from "./own-value.ts";

const MOST_FILES_SEARCHED = 50;

/** Why this cure teaches nothing, if it only mends a slip. `isFresh` says that the blamed line was only just written. */
export function slipIn(link: Link, isFresh: boolean): string | undefined {
  const { failure, hunks, seen } = link;
  if (failure.category === "syntax") return "A syntax error is a slip, and no lesson.";
  if (saysUnwritten(failure) || (hunks.length > 0 && hunks.some((hunk) => fillsAStub(hunk, seen.workspace)))) {
    return "Filling in a stub is writing code, and no lesson.";
  }
  const missing = missingIn(failure, languages);
  return missing && isOwnName(missing, link, isFresh)
    ? "A name that was mistyped or not yet written is a slip, and no lesson."
    : undefined;
}

function fillsAStub({ path, line, removed }: Hunk, workspace: Workspace): boolean {
  const file = codebaseOf(workspace).source(path);
  const language = languageOfFile(languages, path);
  const body =
    file && removed.length > 0
      ? definitionAt(file, line)
          ?.node.head()
          .find((node) => node.is("blocks"))
      : undefined;
  return body?.items.every((statement) => language?.isInert(statement)) ?? false;
}

function isOwnName({ kind, name, holder }: Missing, { failure, hunks, seen, cured }: Link, isFresh: boolean): boolean {
  const file = failure.file ? codebaseOf(cured).source(failure.file) : undefined;
  if (!file) return false;
  const isOwnModule = (module: string) => (file.project.filesOf(module, file)?.length ?? 0) > 0;
  const heirs = hunks.flatMap(({ old, now }) => (old.words.includes(name) ? wordsGained(now, old) : []));
  if (isFresh && isSlipOf(name, heirs)) return true;

  if (kind === "module")
    return (
      isOwnModule(name) ||
      file.bindings.some(({ module, loads }) => heirs.includes(loads.at(-1) ?? module) && isOwnModule(module))
    );
  if (kind === "name" && holder)
    return isOwnModule(holder) || file.bindings.some(({ local, module }) => local === holder && isOwnModule(module));
  if (kind === "keyword") return holder !== undefined && isDefined(holder.split(".").at(-1) ?? "", cured);
  if (kind === "attribute" && isOwnValue(holder, file, failure.line))
    return [name, ...heirs].some((word) => hasMember(word, cured));
  if (kind === "attribute")
    return isDefined(holder ?? "", seen.workspace) && [name, ...heirs].some((word) => isDeclared(word, cured));

  // A bare name: it was meant for one of the project's, or is one that had yet to be written.
  const imports = file.bindings.filter(
    ({ local }) => local === name || (heirs.includes(local) && isSlipOf(name, [local])),
  );
  if (imports.length > 0) return imports.some(({ module }) => isOwnModule(module));
  const isRespelled =
    heirs.length === 1 && heirs.some((word) => declarationsIn(file, word).some((each) => !isInImport(each)));
  return isRespelled || isDefined(name, cured) || (isFresh && declarationsIn(file, name).length > 0);
}

/** As a declaration, or as a key of an object. */
function hasMember(name: string, workspace: Workspace): boolean {
  const isKey = ({ isLabel, parent }: Node) => isLabel && parent?.is("keywords");
  return isDeclared(name, workspace) || filesWith(name, workspace).some((file) => file.leavesWith(name).some(isKey));
}

/** As a function or a class. */
function isDefined(name: string, workspace: Workspace): boolean {
  return filesWith(name, workspace).some((file) =>
    definitionsOf(file).some((each) => each.isScope && each.name === name),
  );
}

function isDeclared(name: string, workspace: Workspace): boolean {
  return filesWith(name, workspace).some((file) => declarationsIn(file, name).length > 0);
}

function filesWith(name: string, workspace: Workspace) {
  return name === "" ? [] : codebaseOf(workspace).sourcesWith(name, undefined, MOST_FILES_SEARCHED);
}
