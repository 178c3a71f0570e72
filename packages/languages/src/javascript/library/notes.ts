// What a package says of a name: in the comments of its declarations, and in a change log that it ships.

import { basename } from "node:path";
import type { Note, Thing } from "@reflexion/core";
import { textOf } from "@reflexion/files";
import type { Declared } from "./declarations.ts";
import type { Package } from "./package.ts";

const CHANGE = /deprecat|renam|replac|remov|formerly|previously|instead|supersed|alias|moved/i;
const MOST_NOTES = 4;
const MOST_CHARACTERS = 600;

/** What the holder's other members say of it. */
export function notesIn(members: readonly Declared[], name: string, describe: (member: Declared) => Thing | undefined) {
  const notes = members.flatMap((member): Note[] => {
    const passages = member.name === name ? [] : telling(member.documentation.split(/\n\s*\n|\n(?=@)/), name);
    const where = `The declaration of ${member.name} in ${member.file}`;
    return passages.map((text) => ({ text, where, about: describe(member) ?? null }));
  });
  return notes.slice(0, MOST_NOTES);
}

export function historyOf(name: string, library: Package): Note[] {
  const notes = library.changeLogs.flatMap((file) => {
    const entries = textOf(file)
      .replaceAll("\r\n", "\n")
      .split(/\n(?=[-*] |#)/);
    const where = `${library.name}'s ${basename(file)}`;
    return telling(entries, name).map((text) => ({ text, where, about: null, isHistory: true }));
  });
  return notes.slice(0, MOST_NOTES);
}

/** Those that tell of a change and have the name as code. Of a list in one, only the name's own items are kept. */
function telling(passages: readonly string[], name: string): string[] {
  const asCode = new RegExp(`[\`.]${name.replace(/\W/g, "\\$&")}(?:\\(\\))?\``);
  const isAboutOthers = (line: string) => /^\s+[-*] /.test(line) && !asCode.test(line);
  const shortened = (text: string) =>
    text
      .split("\n")
      .filter((line) => !isAboutOthers(line))
      .join(" ");
  return passages
    .filter((text) => asCode.test(text) && CHANGE.test(text))
    .map((text) => shortened(text).replace(/\s+/g, " ").trim().slice(0, MOST_CHARACTERS));
}
