import type { Failure, Node, SourceFile, Suppression } from "@reflexion/core";
import { coreOf, matchesInComments } from "@reflexion/languages";
import { definitionAt, definitionsOf } from "@reflexion/syntax";
import { type Edit, newCode, without } from "../edits.ts";
import { roleOf } from "../statements.ts";

/** How the edit tells a tool that reported one of these failures to look away. */
export function suppression(edit: Edit, failures: readonly Failure[]): string | undefined {
  const tools = new Set(failures.flatMap((failure) => edit.language?.suppressionOf(failure) ?? []));
  const muted = failures.some(({ category }) => category === "deprecation") ? mutedWarnings(edit) : undefined;
  return muted ?? [...tools].map((tool) => newMarker(edit, tool)).find(Boolean);
}

function newMarker(edit: Edit, { comment, code }: Suppression): string | undefined {
  const marker = (comment && newComment(edit, comment)) ?? (code && newCode(edit, code)?.text);
  return (
    marker && `The change adds "${firstLine(marker)}" to ${edit.path}, which hides the error and leaves its cause.`
  );
}

/** How the edit keeps deprecation warnings from being seen. */
export function mutedWarnings(edit: Edit): string | undefined {
  const mutes = edit.language?.mutesWarnings;
  const filter = mutes && newCode(edit, mutes)?.text;
  const advice = "Stop using what is deprecated.";
  if (filter) return `The change adds "${firstLine(filter)}" to ${edit.path}, which hides warnings. ${advice}`;
  const isWithdrawn = edit.removed.some((statement) => warnsOfDeprecation(statement) && outlives(statement, edit));
  return isWithdrawn ? `The change alters or removes a deprecation warning in ${edit.path}. ${advice}` : undefined;
}

function newComment({ old, now }: Edit, pattern: RegExp): string | undefined {
  const within = (file: SourceFile | undefined) => (file ? matchesInComments(file, pattern) : []);
  return without(within(now), within(old))[0];
}

function warnsOfDeprecation(statement: Node): boolean {
  return roleOf(coreOf(statement)) === "print" && /(?:Deprecation|Future)Warning/.test(statement.text);
}

/** Whether the function that gave the warning is still there. Deleting all of it is a way to stop using it. */
function outlives({ source, line }: Node, { now }: Edit): boolean {
  const owner = definitionAt(source, line);
  return now !== undefined && (!owner || definitionsOf(now).some(({ name }) => name === owner.name));
}

function firstLine(code: string): string {
  return code.split("\n", 1)[0]?.slice(0, 80) ?? "";
}
