// Telling a test from a program by what the file holds, whatever it is called.

import { posix } from "node:path";
import type { Node, SourceFile } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { definitionsOf, dialectOf, filesImportedBy, usesOf } from "@reflexion/syntax";
import { languageOf } from "../statements.ts";
import { isTestPath } from "./test-paths.ts";

const HELPER =
  /(?:^|[/._-])(?:expected|expectations|goldens?|fixtures?|(?:test_?)?cases|test[_-]?(?:data|utils?|helpers?))(?:[/._-]|$)/i;
const MOST_IMPORTERS = 50;

/** The tests in a file, each as one list of nodes. */
export function testsIn(file: SourceFile): Node[][] {
  return languageOf(file.root)?.testsIn(file) ?? [];
}

/** Whether it has tests of imported code, and no function or class that could be the program. */
export function holdsOnlyTests(file: SourceFile): boolean {
  if (!testsImportedCode(file)) return false;
  const tests = testsIn(file).flat();
  const outermost = definitionsOf(file).filter(({ isScope, within }) => isScope && within.length === 0);
  return outermost.every(({ node }) => tests.some((test) => node.contains(test) || test.contains(node)));
}

/** Whether its tests use code that it imports from the project. */
export function testsImportedCode(file: SourceFile): boolean {
  const tests = languageOf(file.root)?.keepsTestsInSource ? [] : testsIn(file).flat();
  if (tests.length === 0) return false;
  const own = file.bindings.filter(({ module }) => file.project.filesOf(module, file) !== undefined);
  const isTested = (use: Node) => tests.some((test) => test.contains(use));
  return own.some((binding) => binding.local === "*" || usesOf(binding).some(isTested));
}

/** Whether it imports other code of the project's, or names some, as it would to run it. */
export function triesOtherCode(file: SourceFile): boolean {
  const { path, project, dialect, bindings } = file;
  if (filesImportedBy(path, project.workspace).length > 0) return true;
  const isProgram = (other: string) =>
    other !== path && (dialectOf(other) !== undefined || other.endsWith(".sh")) && !isTestPath(other, languages);
  const namesOf = (other: string) => [
    posix.basename(other),
    posix.parse(other).name,
    posix.basename(posix.dirname(other)),
  ];
  const names = new Set(project.workspace.paths.filter(isProgram).flatMap(namesOf));
  const texts = [
    ...file.findAll(dialect.kinds.strings).map(({ text }) => text),
    ...bindings.flatMap(({ loads }) => loads),
  ];
  return texts.some((text) => text.match(/\w[\w.-]*/g)?.some((word) => names.has(word)));
}

/** Expected values or helpers, by its name, that only tests import. A program's `cases.py` has functions. */
export function isHelperOfTests(file: SourceFile, isTest: (path: string) => boolean): boolean {
  const { path, project, dialect } = file;
  const [name] = HELPER.exec(path) ?? [];
  if (!name || (!/test/i.test(name) && definitionsOf(file).some(({ isScope }) => isScope))) return false;
  const importers = project
    .sourcesWith(posix.parse(path).name, dialect, MOST_IMPORTERS)
    .filter((other) => filesImportedBy(other.path, project.workspace).includes(path));
  return importers.length > 0 && importers.every((other) => isTest(other.path));
}
