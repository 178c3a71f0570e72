// Evidence from the names that a test, an error or a suspect uses.

import { quotedIn, type Workspace } from "@reflexion/core";
import { codebaseOf, type Definition, filesImportedBy } from "@reflexion/syntax";
import { type Evidence, MOST_PARSED, WORTH } from "./evidence.ts";
import { definitionsNamed, filesHolding } from "./names.ts";
import type { Suspect, Suspects } from "./suspects.ts";
import { classHeadOf, holds, isAlias, namesIn, type Unit, unitAt } from "./units.ts";

const MOST_FOLLOWED = 8;
const MOST_SEARCHED = 1000;
const MOST_DISTANT = 3;

/** What the test calls, and what the error quotes. */
export function addNames({ failures, tests, nearby, suspicion, workspace }: Evidence, suspects: Suspects): void {
  const messages = failures.filter(({ portable }) => portable);
  const quoted = messages
    .flatMap(({ message }) => quotedIn(message))
    .flatMap((text) => (/^[\w.]{3,}$/.test(text) ? text.split(".") : []));
  const names = [...new Set([...quoted, ...tests.flatMap((test) => namesIn(workspace, test))])];
  const near = definitionsNamed(names, nearby, workspace, (each) => !isAlias(each));
  const missing = quoted.filter((name) => name.length > 2 && !near.some((unit) => unit.names.at(-1) === name));
  const holders = filesHolding(missing, workspace, MOST_SEARCHED).filter((path) => !nearby.includes(path));
  const distant = definitionsNamed(missing, holders, workspace);

  // A name that is defined all over the project points nowhere.
  const units = [...near, ...(distant.length <= MOST_DISTANT ? distant : [])];
  for (const unit of units) {
    const name = unit.names.at(-1) ?? "";
    const namesakes = units.filter((other) => other.names.at(-1) === name);
    const isQuoted = quoted.includes(name);
    for (const { suspect, share } of suspicion.size > 0 && !isQuoted
      ? partsRun(unit, suspects)
      : whole(unit, suspects)) {
      const isMeant = suspect.weights.size > 0 || (suspicion.size === 0 && names.includes(unit.names.at(-2) ?? ""));
      suspect.score += (share * (isQuoted ? WORTH.quoted : WORTH.called)) / (isMeant ? 1 : namesakes.length);
    }
  }
  addLinesQuoting(quoted, nearby, workspace, suspects);
}

/** A class stands for those of its methods that ran. A method that did not run only shares its name with the one meant. */
function partsRun(unit: Unit, suspects: Suspects): { suspect: Suspect; share: number }[] {
  const ran = suspects.ranked().filter((each) => each.weights.size > 0 && holds(unit, each));
  const itself = ran.find((each) => holds(each, unit));
  if (itself || (ran.length === 0 && unit.names.length === 1)) return whole(unit, suspects);
  return ran.map((suspect) => ({ suspect, share: 1 / Math.sqrt(ran.length) }));
}

function whole(unit: Unit, suspects: Suspects): { suspect: Suspect; share: number }[] {
  return [{ suspect: suspects.add(unit, 0), share: 1 }];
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
      suspects.add(unitAt(workspace, source.path, line), WORTH.quoted / 2 / leaves.length, [[line, 1]]);
    }
  }
}

/**
 * A table, a pattern or a class's attributes never show as having run. With no trace, neither do the functions that a
 * suspect calls.
 */
export function addUsed({ workspace, suspicion, isProtected }: Evidence, suspects: Suspects): void {
  const raise = (suspect: Suspect, score: number) => {
    suspect.score = Math.max(suspect.score, score);
  };
  const isUnseen = (definition: Definition) => (definition.isScope ? suspicion.size === 0 : !isAlias(definition));
  const leading = suspects.ranked().filter(({ path }) => !isProtected(path));
  for (const user of leading.slice(0, MOST_FOLLOWED)) {
    const ran = suspicion.get(user.path);
    const names = namesIn(workspace, user, (line) => ran?.has(line) ?? true);
    const paths = [user.path, ...filesImportedBy(user.path, workspace).slice(0, MOST_PARSED)];
    const used = definitionsNamed(names, paths, workspace, isUnseen);
    for (const unit of used.filter(({ path }) => !isProtected(path))) {
      const namesakes = used.filter(({ names }) => names.at(-1) === unit.names.at(-1));
      raise(suspects.add(unit, 0), (user.score * WORTH.used) / namesakes.length);
    }
    const head = classHeadOf(workspace, user);
    if (head) raise(suspects.add(head, 0), user.score * WORTH.used);
  }
}
