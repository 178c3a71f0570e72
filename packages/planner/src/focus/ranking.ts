// Which functions are likeliest to hold the fault. Each kind of evidence adds to a score.

import { type Failure, quotedIn, type Raised, type Workspace } from "@reflexion/core";
import { codebaseOf, filesImportedBy } from "@reflexion/syntax";
import { definitionsNamed, filesHolding } from "./names.ts";
import type { Suspicion } from "./spectrum.ts";
import type { Suspects } from "./suspects.ts";
import { functionRunning, namesIn, textOf, type Unit, unitAt } from "./units.ts";
import { type Likeness, likenessOf } from "./words.ts";

export interface Evidence {
  workspace: Workspace;
  failures: readonly Failure[];
  /** The failing tests' own code. */
  tests: readonly Unit[];
  /** The files that those reach. */
  nearby: readonly string[];
  /** Empty if nothing was traced. */
  suspicion: Suspicion;
  swallowed: readonly Raised[];
  /** Whatever else has been said about the failure. */
  prose: string;
  isProtected(path: string): boolean;
}

/** What each kind of evidence is worth at its strongest. */
const WORTH = { frame: 1.2, swallowed: 0.6, spectrum: 1, ran: 0.3, words: 0.6, name: 0.5, used: 0.75 };
/** What cannot be changed is only background. */
const PROTECTED = 0.6;
const LEADING_FAILURES = 3;
const MOST_PARSED = 40;
const MOST_FOLLOWED = 8;
const MOST_SEARCHED = 1000;
const MOST_DISTANT = 3;

export function rank(evidence: Evidence, suspects: Suspects): Likeness {
  addFrames(evidence, suspects);
  addSpectrum(evidence, suspects);
  addNames(evidence, suspects);
  const likeness = addWords(evidence, suspects);
  for (const suspect of suspects.ranked()) if (evidence.isProtected(suspect.path)) suspect.score *= PROTECTED;
  addUsed(evidence, suspects);
  return likeness;
}

/** The nearer to where an error was raised, the likelier. */
function addFrames({ failures, swallowed, workspace }: Evidence, suspects: Suspects): void {
  const add = (places: readonly { file: string; line: number }[], worth: number) => {
    const present = places.filter(({ file }) => workspace.read(file) !== undefined);
    for (const [depth, { file, line }] of present.entries()) {
      suspects.add(unitAt(workspace, file, line), worth / (depth + 1) ** 1.5, [[line, 3 / (depth + 1)]]);
    }
  };
  for (const [index, { frames }] of failures.slice(0, LEADING_FAILURES).entries()) {
    add(frames.filter(({ own }) => own).reverse(), WORTH.frame / (index + 1));
  }
  for (const [index, { places }] of swallowed.entries()) add(places, WORTH.swallowed / (index + 1));
}

function addSpectrum({ suspicion, workspace }: Evidence, suspects: Suspects): void {
  const files = [...suspicion].map(([path, lines]) => ({ path, lines, peak: peakOf(lines.values()) }));
  const leading = files.sort((a, b) => b.peak - a.peak).slice(0, MOST_PARSED);
  const functions = new Map<Unit, [number, number][]>();
  for (const { path, lines } of leading) {
    const file = codebaseOf(workspace).source(path);
    for (const entry of lines) {
      const unit = file && functionRunning(file, entry[0]);
      if (unit) functions.set(unit, [...(functions.get(unit) ?? []), entry]);
    }
  }
  for (const [unit, lines] of functions) {
    suspects.add(unit, WORTH.ran + WORTH.spectrum * peakOf(lines.map(([, score]) => score)), lines);
  }
}

/** What the test calls, and what the error quotes. */
function addNames({ failures, tests, nearby, suspicion, workspace }: Evidence, suspects: Suspects): void {
  const messages = failures.slice(0, LEADING_FAILURES).filter(({ portable }) => portable);
  const quoted = messages
    .flatMap(({ message }) => quotedIn(message))
    .flatMap((text) => (/^[\w.]{3,}$/.test(text) ? text.split(".") : []));
  const names = [...new Set([...quoted, ...tests.flatMap((test) => namesIn(workspace, test))])];
  const near = definitionsNamed(names, nearby, workspace);
  const missing = quoted.filter((name) => name.length > 2 && !near.some((unit) => unit.names.at(-1) === name));
  const holders = filesHolding(missing, workspace, MOST_SEARCHED).filter((path) => !nearby.includes(path));
  const distant = definitionsNamed(missing, holders, workspace);

  // A name that is defined all over the project points nowhere.
  const units = [...near, ...(distant.length <= MOST_DISTANT ? distant : [])];
  for (const unit of units) {
    const name = unit.names.at(-1) ?? "";
    const namesakes = units.filter((other) => other.names.at(-1) === name);
    const suspect = suspects.add(unit, 0);
    const isMeant = suspect.weights.size > 0 || (suspicion.size === 0 && names.includes(unit.names.at(-2) ?? ""));
    suspect.score += (WORTH.name * (quoted.includes(name) ? 2 : 1)) / (isMeant ? 1 : namesakes.length);
  }
  addLinesQuoting(quoted, nearby, workspace, suspects);
}

/** A key or an attribute that is missing may be misspelt where it is set. */
function addLinesQuoting(
  quoted: readonly string[],
  paths: readonly string[],
  workspace: Workspace,
  suspects: Suspects,
) {
  for (const name of new Set(quoted)) {
    const holders = paths.filter((path) => workspace.read(path)?.includes(name));
    const leaves = holders.flatMap((path) => codebaseOf(workspace).source(path)?.leavesWith(name) ?? []);
    for (const { source, line } of leaves.length <= MOST_PARSED ? leaves : []) {
      suspects.add(unitAt(workspace, source.path, line), WORTH.name / leaves.length, [[line, 1]]);
    }
  }
}

function addWords({ failures, tests, prose, workspace }: Evidence, suspects: Suspects): Likeness {
  const said = failures.slice(0, LEADING_FAILURES).map(({ test, message }) => `${test ?? ""} ${message.slice(0, 600)}`);
  const wanted = [...said, ...tests.map((test) => textOf(workspace, test)), prose].join("\n");
  const all = suspects.ranked();
  // A function's name says more of it than any word in its body.
  const texts = all.map((suspect) => `${suspect.names.join(" ")} `.repeat(3) + textOf(workspace, suspect));
  const likeness = likenessOf(wanted, texts);
  for (const [index, suspect] of all.entries()) suspect.score += WORTH.words * (likeness.scores[index] ?? 0);
  return likeness;
}

/** A table or a pattern never shows as having run. With no trace, neither do the functions that a suspect calls. */
function addUsed({ workspace, suspicion, isProtected }: Evidence, suspects: Suspects): void {
  const leading = suspects.ranked().filter(({ path }) => !isProtected(path));
  for (const user of leading.slice(0, MOST_FOLLOWED)) {
    const paths = [user.path, ...filesImportedBy(user.path, workspace).slice(0, MOST_PARSED)];
    const used = definitionsNamed(
      namesIn(workspace, user),
      paths,
      workspace,
      ({ isScope }) => !isScope || suspicion.size === 0,
    );
    for (const unit of used.filter(({ path }) => !isProtected(path))) {
      const namesakes = used.filter(({ names }) => names.at(-1) === unit.names.at(-1));
      const suspect = suspects.add(unit, 0);
      suspect.score = Math.max(suspect.score, (user.score * WORTH.used) / namesakes.length);
    }
  }
}

function peakOf(scores: Iterable<number>): number {
  return [...scores].reduce((most, score) => Math.max(most, score), 0);
}
