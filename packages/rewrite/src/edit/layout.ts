// Adds and removes list items and statements, with the commas and line breaks that their neighbours have.

import type { Node } from "@reflexion/core";
import type { TextEdit } from "./draft.ts";

export function insertAt(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

export function insertBefore(item: Node, text: string): TextEdit {
  return insertAt(item.start, text + separatorOf(item));
}

export function insertAfter(item: Node, text: string): TextEdit {
  if (!item.parent?.is("blocks")) return insertAt(item.end, separatorOf(item) + text);
  // A comment at the end of the line stays with its statement.
  const comment = /^[ \t]*(#|\/\/).*/.exec(item.source.text.slice(item.end, item.end + 500))?.[0] ?? "";
  return insertAt(item.end + comment.length, separatorOf(item) + text);
}

/** Removes the siblings from `first` to `last`. */
export function remove(first: Node, last: Node = first): TextEdit {
  const { source } = first;
  const start = source.lineStart(first.line);
  const end = source.lineStart(source.lineAt(last.end) + 1);
  const isAlone = startsLine(first) && /^[,;]?\s*((#|\/\/).*)?\s*$/.test(source.text.slice(last.end, end));
  // With no bracket to close the list, the comma before its last item has to go too.
  const leavesComma = last === last.siblings.at(-1) && first.siblings[first.index - 1]?.kind === ",";
  if (isAlone && !leavesComma) {
    const followsGap = start === 0 || source.text.endsWith("\n\n", start);
    const gap = followsGap ? (/^\n*/.exec(source.text.slice(end, end + 3))?.[0].length ?? 0) : 0;
    return { start, end: end + gap, text: "" };
  }
  const neighbours = last.isNamed && first.parent && isListLike(first.parent) ? first.parent.items : first.siblings;
  const next = neighbours[neighbours.indexOf(last) + 1];
  if (next) return { start: first.start, end: next.start, text: "" };
  const previous = neighbours[neighbours.indexOf(first) - 1];
  const comma = previous ? "" : (/^\s*,/.exec(source.text.slice(last.end, end))?.[0] ?? "");
  // Empty brackets close up.
  const opening = first.parent?.is("arguments") && startsLine(first) ? first.siblings[0]?.end : undefined;
  return { start: previous?.end ?? opening ?? first.start, end: last.end + comma.length, text: "" };
}

/** Text that was written with no indentation, for a line that has this one. */
export function indented(text: string, indent: string): string {
  return text.replaceAll(/\n(?!\n)/g, `\n${indent}`);
}

export function dedented(text: string, indent: string): string {
  return text.replaceAll(`\n${indent}`, "\n");
}

function isListLike(node: Node): boolean {
  return node.is("lists") || node.children.some(({ kind }) => kind === ",");
}

function separatorOf(item: Node): string {
  const lineBreak = `\n${item.source.indentAt(item.start)}`;
  if (item.parent?.is("blocks")) return lineBreak;
  if (!startsLine(item)) return ", ";
  // Go's grouped imports have no commas.
  const hasCommas = item.parent?.is("lists") || item.parent?.text.includes(",");
  return hasCommas || !item.text.endsWith('"') ? `,${lineBreak}` : lineBreak;
}

function startsLine({ source, start, line }: Node): boolean {
  return source.text.slice(source.lineStart(line), start).trim() === "";
}
