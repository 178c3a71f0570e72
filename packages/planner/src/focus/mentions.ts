// The places that a person's or a model's prose names.

import type { Workspace } from "@reflexion/core";
import { definitionsNamed, filesHolding } from "./names.ts";
import { type Unit, unitAt } from "./units.ts";

export interface Mentions {
  paths: string[];
  places: { unit: Unit; line?: number }[];
}

export interface Prose {
  text: string;
  /** Files that it is about, whether or not it names them. */
  about?: readonly string[];
  /** A person's few words are worth a search of the whole project, even for a name that looks like any other word. */
  isAdvice?: boolean;
}

const PATH = /((?:[\w.@-]+\/)*[\w.@-]*\w\.\w+|(?:[\w.@-]+\/)+[\w@-]+)(?::(\d+))?/g;
const CODE_LIKE = /(?<=`)[\w$]+|[\w$]+(?=[(`]|\.\w)|(?<=\w\.|::)[\w$]+|[\w$]*(?:_|[a-z][A-Z])[\w$]*/g;
/** A name with more definitions than this points nowhere. */
const MOST_NAMESAKES = 3;
const MOST_SEARCHED = 2000;
const MOST_STRINGS = 12;
const SHORTEST_QUOTATION = 12;

export function mentionsIn(prose: Prose, nearby: readonly string[], workspace: Workspace): Mentions {
  const found = [...prose.text.matchAll(PATH)].flatMap(([written, name = "", line]) =>
    filesCalled(name, workspace).map((path) => ({ written, path, line })),
  );
  const paths = [...new Set([...found.map(({ path }) => path), ...(prose.about ?? [])])];
  const numbered = [...prose.text.matchAll(/\blines? (\d+)/gi)].map(([, line]) => ({ path: paths[0], line }));
  const lines = [...found, ...numbered, ...(prose.about ?? []).flatMap((path) => quotedFrom(path, prose, workspace))];
  const atLines = lines.flatMap(({ path, line }) =>
    path && line ? [{ unit: unitAt(workspace, path, Number(line)), line: Number(line) }] : [],
  );
  // A missed edit quotes code, whose names are not what it asks for.
  const words = prose.about ? "" : found.reduce((text, { written }) => text.replace(written, " "), prose.text);
  const named = unitsNamed({ ...prose, text: words }, { paths, nearby }, workspace);
  return { paths, places: [...atLines, ...named.map((unit) => ({ unit }))] };
}

/** The files that some code names in a string, where only one has that name. */
export function filesNamedIn(code: string, workspace: Workspace): string[] {
  const names = [...code.matchAll(/(?<=["'`])[\w@./-]*\w\.\w+(?=\\?["'`])/g)].slice(0, MOST_STRINGS);
  const files = names.map(([name]) => filesCalled(name.replace(/^(?:\.\.\/)+/, ""), workspace));
  return [...new Set(files.filter(({ length }) => length === 1).flat())];
}

function filesCalled(name: string, workspace: Workspace): string[] {
  const path = name.replace(/^\.\//, "");
  if (workspace.has(path)) return [path];
  const ending = `/${path}`;
  const matches = workspace.paths.filter((other) => other.endsWith(ending));
  return matches.length <= MOST_NAMESAKES ? matches : [];
}

/** The middle one of the lines that the prose repeats, and that the file has only once. */
export function quotedFrom(path: string, { text }: Prose, workspace: Workspace): { path: string; line: number }[] {
  const lines = (workspace.read(path) ?? "").split("\n").map((line) => line.trim());
  const quoted = text.split("\n").map((line) => line.trim());
  const unique = quoted.filter(
    (line) => line.length >= SHORTEST_QUOTATION && lines.indexOf(line) === lines.lastIndexOf(line),
  );
  const numbers = unique.map((line) => lines.indexOf(line) + 1).filter((number) => number > 0);
  const line = numbers[numbers.length >> 1];
  return line ? [{ path, line }] : [];
}

/** Each name is looked for in the files that were named, then in those near the failure, and last in all the others. */
function unitsNamed(
  { text, isAdvice }: Prose,
  { paths, nearby }: { paths: readonly string[]; nearby: readonly string[] },
  workspace: Workspace,
): Unit[] {
  const words = [...new Set(text.match(/[A-Za-z_$][\w$]+/g))];
  const codeLike = new Set(text.match(CODE_LIKE));
  const units = definitionsNamed(words, paths, workspace, ({ name, isScope }) => isScope || codeLike.has(name));
  const missing = () =>
    words.filter((word) => (codeLike.has(word) || (isAdvice && word.length > 3)) && !units.some(isCalled(word)));
  units.push(...definitionsNamed(missing(), nearby, workspace));
  const holders = filesHolding(missing(), workspace, isAdvice ? workspace.paths.length : MOST_SEARCHED);
  units.push(...definitionsNamed(missing(), holders, workspace));

  const chosen = words.flatMap((word) => {
    const namesakes = units.filter(isCalled(word));
    const qualified = namesakes.filter(({ names }) => words.includes(names.at(-2) ?? ""));
    const meant = qualified.length > 0 ? qualified : namesakes;
    return meant.length <= MOST_NAMESAKES ? meant : [];
  });
  const isQualifier = (outer: Unit) =>
    chosen.some(({ path, names }) => path === outer.path && names.at(-2) === outer.names.at(-1));
  const isCode = ({ names }: Unit) => Number(codeLike.has(names.at(-1) ?? ""));
  return chosen.filter((unit) => !isQualifier(unit)).sort((a, b) => isCode(b) - isCode(a));
}

function isCalled(name: string): (unit: Unit) => boolean {
  return ({ names }) => names.at(-1) === name;
}
