import type { Failure, Focus, Language, Passage, Raised, Trace, Workspace } from "@reflexion/core";
import { codebaseOf, filesReachedFrom } from "@reflexion/syntax";
import { dataOf, type Place, testOf } from "./failing-test.ts";
import { idleLines } from "./idle.ts";
import { mentionsIn, type Prose } from "./mentions.ts";
import { changedLines } from "./moved-lines.ts";
import { rank } from "./ranking.ts";
import { backgroundOf } from "./size.ts";
import { suspicionOf } from "./spectrum.ts";
import { type Suspect, Suspects, tellingLines } from "./suspects.ts";
import { holds, textOf, type Unit, unitAt } from "./units.ts";

export interface Leads {
  failures: readonly Failure[];
  trace?: Trace;
  swallowed?: readonly Raised[];
  /** A hint, a diagnosis, or why an edit missed. The places that these name are always shown. */
  said?: readonly Prose[];
  /** The files that the last reply changed, and all the files as they were before any did. */
  edited?: { paths: readonly string[]; before: Workspace };
  /** Files that the job itself names. A command can name many, so they come after the failure's own. */
  named: readonly string[];
  isProtected(path: string): boolean;
}

const LEADING_FAILURES = 3;
const MOST_FILES = 24;
const MOST_PASSAGES = 120;
const MOST_ASKED_FOR = 6;
const MOST_EDITS = 3;
/** Of the failing tests. Others are ranked like any function. */
const MOST_TESTS = 2;
/** Outweighs all that is known of any other line. */
const DECISIVE = 10;

/** The files that matter and the passages in them: what was asked for, the failing test, and then the likeliest code. */
export function findFocus(workspace: Workspace, leads: Leads, languages: readonly Language[]): Focus[] {
  const { trace, swallowed = [], said = [], edited, isProtected } = leads;
  const failures = leads.failures.slice(0, LEADING_FAILURES);
  const isText = (path: string) => workspace.read(path) !== undefined;
  const suspects = new Suspects();
  const mark = ({ unit, line }: Place) => suspects.add(unit, 0, line ? [[line, DECISIVE]] : []);

  const blamed = failures.flatMap(({ frames }) => frames.filter(({ own }) => own).reverse());
  const tests = [...new Set(failures.flatMap((each) => testOf(each, workspace, languages)).map(mark))];
  const failing = [...blamed.map(({ file }) => file), ...tests.map(({ path }) => path)];
  const start = [...new Set([...(edited?.paths ?? []), ...failing, ...leads.named])].filter(isText);
  const suspicion = trace ? suspicionOf(trace, leads.failures, workspace) : new Map();
  const reached = filesReachedFrom(start.slice(0, MOST_FILES), workspace, MOST_FILES * 2);
  const nearby = [...new Set([...reached, ...suspicion.keys()])].slice(0, MOST_FILES * 4);
  const prose = said.map(({ text }) => text).join("\n");
  const likeness = rank({ workspace, failures, tests, nearby, suspicion, swallowed, prose, isProtected }, suspects);

  const ranked = suspects.ranked().filter(({ score }) => score > 0);
  const mentions = said.map((each) => mentionsIn(each, nearby, workspace));
  const places = mentions.flatMap((each) => each.places.slice(0, MOST_ASKED_FOR)).map(mark);
  const files = mentions.flatMap(({ paths }) => paths).filter((path) => isText(path) && !places.some(isIn(path)));
  const askedFor = [...places, ...files.map((path) => ranked.find(isIn(path)) ?? mark(topOf(path, workspace)))];
  const edits = editsIn(edited, workspace).map(mark);
  const [test, ...otherTests] = tests.slice(0, MOST_TESTS);
  // The suite around a test is mostly other tests.
  const isAroundTest = (unit: Unit) => tests.slice(0, MOST_TESTS).some((each) => holds(unit, each));
  const [likeliest, ...others] = ranked.filter((suspect) => !isAroundTest(suspect));
  const data = test && failures[0] ? dataOf(test, failures[0], workspace, languages).map(mark) : [];
  const ordered = [...askedFor, ...edits, test, likeliest, ...others.toSpliced(2, 0, ...otherTests, ...data)];

  const passages = [...new Set(ordered.filter((each) => each !== undefined))].slice(0, MOST_PASSAGES);
  const isAsTraced = (unit: Unit) => trace?.workspace.read(unit.path)?.includes(textOf(workspace, unit));
  const passageOf = (suspect: Suspect): Passage => ({
    first: suspect.first,
    last: suspect.last,
    lines: tellingLines(suspect, likeness, workspace),
    idle: tests.includes(suspect) || !isAsTraced(suspect) ? [] : idleLines(suspect, suspicion, workspace),
    rank: passages.indexOf(suspect),
    ...(askedFor.includes(suspect) && { isAskedFor: true }),
  });
  const paths = [...askedFor, ...edits, ...blamed.slice(0, 1).map(({ file }) => ({ path: file })), ...passages];
  // Where it is known what ran, other files are only padding.
  const background = suspicion.size > 0 ? [] : [...reached, ...backgroundOf(workspace, languages)];
  const all = [...paths.map(({ path }) => path), ...start, ...background];
  const chosen = [...new Set(all)].filter(isText).slice(0, MOST_FILES);
  return chosen.map((path) => ({ path, passages: passages.filter(isIn(path)).map(passageOf) }));
}

function editsIn(edited: Leads["edited"], workspace: Workspace) {
  return (edited?.paths ?? []).flatMap((path) => {
    const text = workspace.read(path);
    const lines = text === undefined ? [] : changedLines(edited?.before.read(path) ?? "", text);
    return lines.slice(0, MOST_EDITS).map((line) => ({ unit: unitAt(workspace, path, line), line }));
  });
}

/** All of a file but the comments that it starts with, which are mostly its licence. */
function topOf(path: string, workspace: Workspace): { unit: Unit } {
  const first = codebaseOf(workspace).source(path)?.root.items[0]?.line ?? 1;
  return { unit: { path, first, last: workspace.read(path)?.split("\n").length ?? 1, names: [] } };
}

function isIn(path: string): (unit: Unit) => boolean {
  return (unit) => unit.path === path;
}
