import type { Binding, Node, SourceFile } from "@reflexion/core";
import { type Definition, isUndefined, syntaxFaultsOf, usesOf } from "@reflexion/syntax";
import type { Edited } from "./edits.ts";
import { fullName, lostDefinitions, plainStatements, sharedDefinitions } from "./parts.ts";
import { spliceInto } from "./splice.ts";

/** The file that a block of plain code is given for. */
export interface Replaced {
  text: string;
  /** Undefined if it is not code. */
  source: SourceFile | undefined;
  /** Whether the model saw all of this part of it. */
  wasSeen(text: string): boolean;
  /** The model wrote it in this run, and may start afresh. */
  isDraft: boolean;
  /** The lines at which the check fails. A block that leaves one out means to. */
  blamed: readonly number[];
}

const UNSEEN = "you did not see the whole of this file, so change it with SEARCH/REPLACE edits.";
const ADVICE = "Give the whole file, or use SEARCH/REPLACE edits, which can also remove code.";
const NAMES_SHOWN = 5;

const REMOVING = String.raw`\b(?:remov|delet|drop|renam|inlin)\w*`;
const FILLER = String.raw`(?:\W+(?:the|an?|unused|old|dead|duplicate|now|function|method|class|helper|constant|variable))*`;
const REMOVED =
  "(?:is|was|has been)(?: now)? (?:removed|deleted|dropped|renamed|inlined|unused|no longer (?:needed|used))";

export function asFile(body: string): string {
  return body.trim() === "" ? "" : `${body.trimEnd()}\n`;
}

/** What a block makes of a file that exists. It may be the whole new text, or only the functions that change. */
export function replaceFile(old: Replaced, body: string, prose: string): Edited {
  const text = asFile(body);
  const { source } = old;
  const loss = source ? lossOfCode(source, source.withText(text), prose, old) : lossOfLines(old.text, text);
  const isSeen = old.wasSeen(old.text);
  const losesHeading = source && !old.isDraft && isHeadless(source, source.withText(text));
  if (!loss && !losesHeading && isSeen) return { text };
  const spliced = source && spliceInto(source, text, old.wasSeen);
  // A splice that changes nothing would drop whatever the block was for.
  if (spliced !== undefined && spliced !== old.text) return { text: spliced };
  if (!isSeen) return { problem: UNSEEN };
  // A broken tree seems to lack what it has. Such a text is refused later, for its real fault.
  const isBroken = source && syntaxFaultsOf(source).length === 0 && syntaxFaultsOf(source.withText(text)).length > 0;
  return !loss || old.isDraft || isBroken ? { text } : { problem: `the block leaves out ${loss}. ${ADVICE}` };
}

/** What the new text lacks, and does not mean to. */
function lossOfCode(before: SourceFile, after: SourceFile, prose: string, old: Replaced): string | undefined {
  const isBlamed = (node: Node) => old.blamed.some((line) => node.line <= line && line <= node.lastLine);
  const lost = lostDefinitions(before, after);
  const isMeant = (definition: Definition) =>
    saysToRemove(prose, definition.name) ||
    (!definition.isScope && isBlamed(definition.node)) ||
    ((old.isDraft || isInternal(definition)) && isOrphaned(definition, lost, after));
  const meant = lost.filter(isMeant);
  const unmeant = lost.filter(({ node }) => !meant.some((outer) => outer.node.contains(node)));
  // The tree of a file that does not parse may show variables that are not there.
  const isSure = ({ isScope }: Definition) => isScope || syntaxFaultsOf(before).length === 0;
  const names = [...new Set(unmeant.filter(isSure).map(fullName))];
  if (names.length > 0) return names.slice(0, NAMES_SHOWN).join(", ");
  const gone = [...lostImports(before, after), ...lostStatements(before, after, meant.length)].find(
    (node) => !isBlamed(node),
  );
  return gone && `the statement at line ${gone.line}`;
}

/** Those that a block of bare definitions still needs, and those that were there for their effect or for other files. */
function lostImports(before: SourceFile, after: SourceFile): Node[] {
  if (after.bindings.length > 0 || plainStatements(after).length > 0) return [];
  const isNeeded = (binding: Binding) =>
    usesOf(binding).length === 0 || after.leavesWith(binding.local).some(isUndefined);
  return before.bindings.filter(isNeeded).map(({ node }) => node.statement);
}

/** Statements have no names to follow, so they count as lost when all are gone, or the file's end, or most of it. */
function lostStatements(before: SourceFile, after: SourceFile, removed: number): Node[] {
  const [was, is] = [plainStatements(before), plainStatements(after)];
  const endsWith = (statements: Node[], { root }: SourceFile) => statements.at(-1) === root.items.at(-1);
  const isCutShort = is.length < was.length && endsWith(was, before) && !endsWith(is, after);
  const hasShrunk = after.root.items.length * 2 < before.root.items.length - removed;
  const kept = new Set(is.map(({ key }) => key));
  return is.length === 0 || isCutShort || hasShrunk ? was.filter(({ key }) => !kept.has(key)) : [];
}

/** The block has all of the file's code, and lacks only what stood above it, such as a licence or a docstring. */
function isHeadless(before: SourceFile, after: SourceFile): boolean {
  const hasHeading = (file: SourceFile) => (sharedDefinitions(file)[0]?.first ?? 1) > 1;
  const isOnlyDefinitions = before.bindings.length === 0 && plainStatements(before).length === 0;
  return isOnlyDefinitions && hasHeading(before) && !hasHeading(after) && lostDefinitions(before, after).length === 0;
}

function lossOfLines(before: string, after: string): string | undefined {
  const count = (text: string) => text.split("\n").filter((line) => line.trim() !== "").length;
  return count(before) > 0 && count(after) * 2 <= count(before) ? "half of the file or more" : undefined;
}

function saysToRemove(prose: string, name: string): boolean {
  const word = String.raw`${name.replace(/\W/g, "\\$&")}(?!\w)`;
  return new RegExp(String.raw`${REMOVING}${FILLER}\W+${word}|(?<!\w)${word}${FILLER}\W+${REMOVED}`, "i").test(prose);
}

/** Code outside the project is unlikely to use it. */
function isInternal({ isScope, name }: Definition): boolean {
  return !isScope || /^[_#](?!_)/.test(name);
}

/** The block rewrites the code that used it, and does without it. */
function isOrphaned({ name, node }: Definition, lost: readonly Definition[], after: SourceFile): boolean {
  const uses = node.source.leavesWith(name).filter((leaf) => !node.contains(leaf));
  const isRewritten = (use: Node) => !lost.some((other) => other.isScope && other.node.contains(use));
  const hasScript = plainStatements(after).length > 0;
  const isInDefinition = (use: Node) => sharedDefinitions(node.source).some((other) => other.node.contains(use));
  return (
    uses.some((use) => isRewritten(use) && (hasScript || isInDefinition(use))) && after.leavesWith(name).length === 0
  );
}
