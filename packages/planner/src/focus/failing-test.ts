// Where a failing test is written, and the data files that it names.

import { type Failure, type Language, languageOfFile, type Workspace } from "@reflexion/core";
import { filesNamedIn, quotedFrom } from "./mentions.ts";
import { definitionsNamed } from "./names.ts";
import { textOf, type Unit, unitAt } from "./units.ts";

export interface Place {
  unit: Unit;
  line?: number;
}

const MOST_SEARCHED = 500;
const MOST_DATA_FILES = 2;
/** In characters. */
const SHORT_DATA = 800;

/** The test's own function, or the line of a script that set off the failure. A stack may lack it, or start in a helper. */
export function testOf(failure: Failure, workspace: Workspace, languages: readonly Language[]): Place[] {
  const isTest = (path: string) => languageOfFile(languages, path)?.isTest(path) === true;
  const own = failure.frames.filter(({ own, file }) => own && workspace.read(file) !== undefined);
  const inTest = own.find(({ file }) => isTest(file));
  const title = failure.test?.split(/ [>›] /).at(-1);
  const declared = !inTest && title ? declaredAs(title, workspace.paths.filter(isTest), workspace) : undefined;
  const frame = inTest ?? own[0];
  if (declared) return [{ unit: declared }];
  return frame ? [{ unit: unitAt(workspace, frame.file, frame.line, title), line: frame.line }] : [];
}

/** The one test that has this name, or this title in quotes. */
function declaredAs(title: string, tests: readonly string[], workspace: Workspace): Unit | undefined {
  const paths = tests.slice(0, MOST_SEARCHED);
  const name = /^(?:\w+\.)*(\w+)(?:$|[/[])/.exec(title)?.[1];
  const named = definitionsNamed(name ? [name] : [], paths, workspace, ({ isScope }) => isScope);
  const isTitle = (line: string) => [..."'\"`"].some((quote) => line.includes(`(${quote}${title}${quote},`));
  const titled = paths.flatMap((path) => {
    const text = workspace.read(path) ?? "";
    const lines = text.includes(title) ? text.split("\n") : [];
    return lines.flatMap((line, index) => (isTitle(line) ? [unitAt(workspace, path, index + 1, title)] : []));
  });
  const [only, ...others] = [...named, ...titled];
  return others.length === 0 ? only : undefined;
}

/** A short file is given whole, and of a longer one the part that the failure quotes. */
export function dataOf(test: Unit, failure: Failure, workspace: Workspace, languages: readonly Language[]): Place[] {
  const paths = filesNamedIn(textOf(workspace, test), workspace).filter((path) => !languageOfFile(languages, path));
  return paths.slice(0, MOST_DATA_FILES).flatMap((path): Place[] => {
    const text = workspace.read(path);
    if (!text) return [];
    if (text.length <= SHORT_DATA) return [{ unit: { path, first: 1, last: text.split("\n").length, names: [] } }];
    const quoted = quotedFrom(path, { text: failure.message }, workspace);
    return quoted.map(({ line }) => ({ unit: unitAt(workspace, path, line), line }));
  });
}
