// A settings file is edited as text, so that its comments, order and layout stay.

import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  modify,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { unparsable } from "./draft.ts";

export interface JsonFile {
  file: string;
  allowsComments?: boolean;
}

/** The value at this path. It throws if the text does not parse, or if what leads there is no object. */
export function valueAt(text: string, path: readonly string[], { file, allowsComments }: JsonFile): unknown {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: !allowsComments, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
    throw unparsable(file, `${cause.toLowerCase()} on line ${text.slice(0, first.offset).split("\n").length}`);
  }
  let node = tree;
  for (const [index, key] of path.entries()) {
    if (node && node.type !== "object") throw unparsable(file, `${path[index - 1] ?? "it"} is not an object`);
    node = node && findNodeAtLocation(node, [key]);
  }
  // The parser's objects have no prototype, and would equal no others.
  return node && structuredClone(getNodeValue(node));
}

/** The index -1 adds to a list. */
export function withValue(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const base = text.trim() === "" ? "{}\n" : text;
  return applyEdits(base, modify(base, path, value, { formattingOptions }));
}

/** Whatever held only that goes with it. The library's own removal would take the comments around it too. */
export function withoutValue(text: string, path: JSONPath): string {
  const tree = parseTree(text);
  const value = tree && findNodeAtLocation(tree, path);
  if (!value) return text;
  const member = value.parent?.type === "property" ? value.parent : value;
  const rest = withoutMember(text, member);
  const holder = member.parent;
  const left = holder && rest.slice(holder.offset, holder.offset + holder.length - (text.length - rest.length));
  if (!/^[[{]\s*[\]}]$/.test(left ?? "")) return rest;
  if (path.length > 1) return withoutValue(rest, path.slice(0, -1));
  return rest.trim() === left ? "" : rest;
}

/** With the space before it, and one comma. */
function withoutMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const start = text.slice(0, member.offset).trimEnd().length;
  // A line comment just above must keep the line break that ends it.
  const isBelowComment = /\/\/.*$/.test(text.slice(text.lastIndexOf("\n", start - 1) + 1, start));
  const end = member.offset + member.length;
  const keepsBreak = isBelowComment && !/^,?\r?\n/.test(text.slice(end, end + 3));
  const removal = { offset: start, length: end - start, content: keepsBreak ? "\n" : "" };
  if (siblings.length === 1) return applyEdits(text, [removal]);

  const scanner = createScanner(text, true);
  scanner.setPosition(previous ? previous.offset + previous.length : end);
  scanner.scan();
  return applyEdits(text, [removal, { offset: scanner.getTokenOffset(), length: 1, content: "" }]);
}
