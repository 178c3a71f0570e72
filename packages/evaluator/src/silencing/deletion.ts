import type { Failure, Node } from "@reflexion/core";
import { coreOf } from "@reflexion/languages";
import type { Edit } from "../edits.ts";
import { callsIn, headLeaves, isImport, isNeverEntered, isUnreachable, roleOf } from "../statements.ts";
import { isDroppedCall } from "./dropped.ts";
import { isRemoved, placeNow, type Site } from "./sites.ts";

/** Why a change that adds no work only takes the failing statement away, or undefined if it may be right to. */
export function deletion(sites: readonly Site[], failure: Failure): string | undefined {
  // A line that cannot be parsed, or that a compiler calls unused, may be best deleted.
  if (failure.category === "syntax" || /\b(?:not used|unused|never (?:read|used))\b/.test(failure.message))
    return undefined;
  const dropped = sites.find((site) => site.isBlamed && isRemoved(site) && isDroppedCall(site.statement, failure));
  // A function that did nothing else may go with the call.
  if (dropped && isAlone(dropped)) return undefined;
  const site = sites.find((each) => each !== dropped && isLost(each) && wasNeeded(each, failure));
  return site && `The change only removes the failing line, ${site.edit.path}:${site.line}. Make that line work.`;
}

/** Whether the file gained a statement that does something. */
export function addsWork({ added, removed, language, before = "", after = "" }: Edit): boolean {
  if (!language) return before.trim() !== after.trim();
  return added.some((statement) => {
    const role = roleOf(coreOf(statement));
    if (role === "print") return !isNewNotice(statement, removed);
    return role !== "exit" && !language.isInert(statement) && !isImport(statement) && !isNeverEntered(statement);
  });
}

/** Whether it prints only fixed words, which no removed statement had. */
function isNewNotice(statement: Node, removed: readonly Node[]): boolean {
  const printed = statement.head().find((node) => node.is("arguments"))?.items ?? [];
  const isNew = ({ children: [words] }: Node) => !removed.some(({ text }) => text.includes(words?.text ?? ""));
  return printed.every((value) => value.stringPrefix !== undefined && !value.text.includes("{") && isNew(value));
}

function isAlone({ statement, language }: Site): boolean {
  const others = statement.parent?.items.filter((other) => other !== statement) ?? [];
  return others.every((other) => isImport(other) || language.isInert(other));
}

function isLost(site: Site): boolean {
  if (isRemoved(site)) return true;
  const now = placeNow(site);
  return now !== undefined && isUnreachable(now) && !isUnreachable(site.statement);
}

function wasNeeded({ statement }: Site, { test, category }: Failure): boolean {
  if (isImport(statement) || category === "import" || headLeaves(statement).length === 0) return false;
  const isCall = callsIn(statement).length > 0;
  const role = roleOf(coreOf(statement));
  // Tests that pass vouch for the removal of a stray print or a placeholder's raise.
  if (test !== null) return isCall && role !== "print" && role !== "raise";
  // Without a call, an unknown name may be a misspelt None.
  return isCall || category !== "name";
}
