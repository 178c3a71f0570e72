import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const SLOT = /\{\{ *([\w.-]+) *\}\}/g;

export interface Prompts {
  /** Holds the shipped templates, one Markdown file each. */
  folder: string;
  /** A user's templates, by the name of the prompt that each replaces. */
  overrides: ReadonlyMap<string, { file: string; template: string }>;
}

type Slots = (room: number) => Record<string, string>;

/** The prompt of this name, the user's or else the shipped one, as a function of the characters that it may take. */
export function promptOf(name: string, slots: Slots, { folder, overrides }: Prompts): (room: number) => string {
  const override = overrides.get(name)?.template;
  const template = override ?? shippedPrompt(folder, name);
  // An override may use a slot for which this kind of call has nothing, such as the failures before any code.
  const blanks = Object.fromEntries(slotsIn(override ?? "").map((slot) => [slot, ""]));
  return (room) => fillPrompt(template, { ...blanks, ...slots(Math.max(room - template.length, room / 4)) });
}

export function shippedPrompt(folder: string, name: string): string {
  return readFileSync(join(folder, `${name}.md`), "utf8");
}

export function shippedNames(folder: string): string[] {
  return readdirSync(folder).map((entry) => basename(entry, ".md"));
}

export function slotsIn(template: string): string[] {
  return [...template.matchAll(SLOT)].map(([, name = ""]) => name);
}

/**
 * Fills a template's `{{slots}}`. A paragraph whose slots are all empty is left out, which is how a template has
 * optional parts and no logic. What goes into a slot is never read as a template.
 */
export function fillPrompt(template: string, slots: Readonly<Record<string, string>>): string {
  const textOf = (name: string) => {
    if (!Object.hasOwn(slots, name)) throw new Error(`No text was given for the slot {{${name}}}.`);
    return slots[name] ?? "";
  };
  const isWanted = (paragraph: string) => {
    const texts = slotsIn(paragraph).map(textOf);
    return texts.length === 0 || texts.some((text) => text !== "");
  };
  const paragraphs = template
    .trim()
    .split(/\n{2,}/)
    .filter(isWanted);
  return paragraphs.map((paragraph) => paragraph.replace(SLOT, (_, name) => textOf(name))).join("\n\n");
}
