// Telling a test from a program by what the file holds, whatever it is called.

import { posix } from "node:path";
import type { Node, SourceFile } from "@reflexion/core";
import { definitionsOf, filesImportedBy, usesOf } from "@reflexion/syntax";
import { isImport, languageOf } from "../statements.ts";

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

/** Whether it imports another of the project's source files, or names one, as it would to run it. */
export function triesOtherCode(file: SourceFile): boolean {
  const { path, project, dialect } = file;
  if (filesImportedBy(path, project.workspace).length > 0) return true;
  const strings = file.findAll(dialect.kinds.strings).filter(({ statement }) => !isImport(statement));
  const words = strings.flatMap(({ text }) => text.match(/[\w./-]+\.\w+/g) ?? []);
  const paths = words.flatMap((word) => [posix.normalize(word), posix.join(posix.dirname(path), word)]);
  return paths.some((other) => other !== path && project.source(other) !== undefined);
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
