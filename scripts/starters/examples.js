// Reads the starters' Markdown files. docs/starters.md describes their form.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** Every starter under the folder, in the order of their paths. */
export function readStarters(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => /\/.+\.md$/.test(path));
  return files.sort().map((path) => starterIn(readFileSync(join(folder, path), "utf8"), basename(path, ".md")));
}

function starterIn(text, id) {
  const [head, ...parts] = text.split(/^## /m);
  const required = (value, what) => {
    if (!value) throw new Error(`The starter ${id} has no ${what}.`);
    return value;
  };
  const section = (title) => required(parts.find((part) => part.startsWith(`${title}\n`))?.slice(title.length), title);
  const setting = (name) => new RegExp(`^- ${name}: \`?(.+?)\`?$`, "m").exec(head)?.[1];
  const broken = filesIn(section("Broken"));
  return {
    id,
    command: required(setting("Command"), "command").split(" "),
    isReplayed: required(setting("Replay"), "Replay line") === "yes",
    related: setting("Related")?.split(", ") ?? [],
    cause: unwrapped(section("Cause")),
    advice: unwrapped(section("Advice")),
    broken,
    fixed: filesIn(section("Fixed")),
  };
}

/** A fenced block is a file, whose path follows the language's name. */
function filesIn(section) {
  const blocks = [...section.matchAll(/^```\w+ (\S+)\n(.*?)^```$/gms)];
  return Object.fromEntries(blocks.map(([, path, text]) => [path, text]));
}

function unwrapped(paragraph) {
  return paragraph.trim().replaceAll("\n", " ");
}
