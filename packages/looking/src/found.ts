import { fenced, type SourceFile, safeLines } from "@reflexion/core";
import { definitionsOf } from "@reflexion/syntax";

/** The answer to one request. */
export interface Found {
  /** One line, for a person. */
  summary: string;
  /** For the model, within about `room` characters. */
  show(room: number): string;
}

/** A file of the project's, or of a library's. */
export interface Page {
  path: string;
  text: string;
  source: SourceFile | undefined;
}

export type Hide = (text: string) => string;

const LONGEST_LINE = 400;
/** For a heading, a fence and a note of what was left out. */
const FRAMING = 200;

export function oneLine(summary: string): Found {
  return { summary, show: () => summary };
}

/** As many of the lines as fit, and a word on the rest. */
export function listing(summary: string, lines: readonly string[], onRest: (shown: number) => string): Found {
  function show(room: number): string {
    let left = room - summary.length - FRAMING;
    const shown: string[] = [];
    for (const line of lines) {
      shown.push(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
      left -= Math.min(line.length, LONGEST_LINE) + 1;
      if (left < 0) break;
    }
    if (left < 0) shown.pop();
    const rest = shown.length < lines.length ? onRest(shown.length) : "";
    return [summary, fenced(shown.join("\n")), rest].filter(Boolean).join("\n");
  }
  return { summary, show };
}

export function wholePage(page: Page, hide: Hide): Found {
  const count = lineCount(page.text);
  const summary = `${page.path}, ${count} lines`;
  function show(room: number): string {
    if (page.text.length + FRAMING <= room) return `${summary}\n${fenced(page.text) || "(empty)"}`;
    return (outlineOf(page, room) ?? linesOf(page, 1, count, hide)).show(room);
  }
  return { summary, show };
}

export function linesOf(page: Page, first: number, wanted: number, hide: Hide): Found {
  const count = lineCount(page.text);
  const last = Math.min(wanted, count);
  if (first > last) return oneLine(`${page.path} has ${count} lines.`);
  const lines = safeLines(page.text, hide).slice(first - 1, last);
  const onRest = (shown: number) => `For the rest: READ ${page.path}:${first + shown}-${last}`;
  return listing(`${page.path}, lines ${first}-${last} of ${count}`, lines, onRest);
}

/** Its definitions with their lines: all of them, or else only the outer ones, or else some from every part of it. */
function outlineOf({ path, text, source }: Page, room: number): Found | undefined {
  const all = source ? definitionsOf(source) : [];
  if (all.length === 0) return undefined;
  const entries = (definitions: typeof all) =>
    definitions.map(({ within, name, first, last }) => `${"  ".repeat(within.length)}${name} ${first}-${last}`);
  const sizeOf = (lines: string[]) => lines.join("\n").length + 2 * FRAMING;
  const full = entries(all);
  const outer = sizeOf(full) <= room ? full : entries(all.filter(({ within }) => within.length === 0));
  const step = sizeOf(outer) <= room ? 1 : Math.ceil((sizeOf(outer) * 1.2) / room);
  const which = step === 1 ? "Its definitions" : `One in ${step} of its definitions`;
  const summary = `${path} has ${lineCount(text)} lines, too many to show. ${which}, with their lines:`;
  const shown = outer.filter((_, index) => index % step === 0);
  return listing(summary, shown, () => "…");
}

function lineCount(text: string): number {
  return text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
}
