import { readFileSync } from "node:fs";
import type { PromptName } from "@reflexion/core";
import { packageFile } from "../package-files.ts";

const SLOT = /\{\{(\w+)\}\}/g;

export function loadPrompt(name: PromptName): string {
  return readFileSync(packageFile("prompts", `${name}.md`), "utf8");
}

/**
 * Fills a template's `{{slots}}`. A paragraph whose slots are all empty is left out, which is how a template has
 * optional parts and no logic. What goes into a slot is never read as a template.
 */
export function fillPrompt(template: string, slots: Readonly<Record<string, string>>): string {
  const textOf = (name = "") => {
    if (!Object.hasOwn(slots, name)) throw new Error(`No text was given for the slot {{${name}}}.`);
    return slots[name] ?? "";
  };
  const isWanted = (paragraph: string) => {
    const texts = [...paragraph.matchAll(SLOT)].map(([, name]) => textOf(name));
    return texts.length === 0 || texts.some((text) => text !== "");
  };
  const paragraphs = template
    .trim()
    .split(/\n{2,}/)
    .filter(isWanted);
  return paragraphs.map((paragraph) => paragraph.replace(SLOT, (_, name) => textOf(name))).join("\n\n");
}
