// Reads the starters' Markdown files. docs/starters.md describes their form.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** The last rung that still asks for the example's callee, and for the value of a keyword that goes. */
const USUAL_RUNG = 2;
const REACHES = ["call", "name", "siblings", "module"];
const KINDS = ["migration", "decision"];

/** Every starter under the folder, in the order of their paths. */
export function readStarters(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => /\/.+\.md$/.test(path));
  return files.sort().map((path) => starterIn(readFileSync(join(folder, path), "utf8"), path));
}

function starterIn(text, path) {
  const [head, ...parts] = text.split(/^## /m);
  const required = (value, what) => {
    if (!value) throw new Error(`The starter ${path} needs ${what}.`);
    return value;
  };
  const sections = (title) =>
    parts.filter((part) => part.startsWith(`${title}\n`)).map((part) => part.slice(title.length));
  const paragraph = (title) => unwrapped(required(sections(title)[0], `a section "${title}"`));
  const setting = (name) => settingIn(head, name);
  /** What an example says of its rewrite outranks what the starter says. */
  const termsOf = (section) => {
    const own = (name) => settingIn(section, name) ?? setting(name);
    const terms = {
      kind: own("Replay"),
      reach: own("Reach") ?? "name",
      lastRung: Number(own("Last rung") ?? USUAL_RUNG),
    };
    required([...KINDS, "no"].includes(terms.kind), `a line "Replay" that says ${KINDS.join(", ")} or no`);
    required(REACHES.includes(terms.reach), `a "Reach" among ${REACHES.join(", ")}`);
    return terms;
  };

  const examples = sections("Example").map((section) => ({ ...exampleIn(section), ...termsOf(section) }));
  const { broken: shared } = required(examples[0], 'a section "Example"');
  const counterExamples = sections("Counter-example").map((section) => ({ ...shared, ...exampleIn(section).broken }));
  const isReplayed = setting("Replay") !== "no";
  const hasCounterExample = counterExamples.length > 0 || examples.some(({ staying }) => staying.length > 0);
  required(hasCounterExample || !isReplayed, 'a section "Counter-example", or a line with a comment "stays:"');
  return {
    id: basename(path, ".md"),
    folder: dirname(path),
    command: required(setting("Command"), 'a line "Command"').split(" "),
    failsOn: setting("Fails on"),
    ranOn: setting("Ran on"),
    isReplayed,
    related: setting("Related")?.split(", ") ?? [],
    cause: paragraph("Cause"),
    advice: paragraph("Advice"),
    examples: examples.map((each) => ({
      ...each,
      broken: { ...shared, ...each.broken },
      fixed: { ...shared, ...each.fixed },
    })),
    counterExamples,
  };
}

/** A fenced block is a file, whose path follows the language's name. A `diff` block is a whole file, before and after. */
function exampleIn(section) {
  const blocks = [...section.matchAll(/^```(\w+) (\S+)\n(.*?)^```$/gms)];
  const filesWithout = (sign) =>
    Object.fromEntries(blocks.map(([, kind, path, text]) => [path, kind === "diff" ? sideWithout(sign, text) : text]));
  const broken = filesWithout("+");
  const lines = Object.values(broken).flatMap((text) => text.split("\n"));
  const staying = lines.filter((line) => /(?:#|\/\/) stays: /.test(line));
  return { broken, fixed: filesWithout("-"), staying };
}

function settingIn(text, name) {
  return new RegExp(`^- ${name}: \`?(.+?)\`?$`, "m").exec(text)?.[1];
}

function sideWithout(sign, diff) {
  const lines = diff.split("\n").filter((line) => !line.startsWith(sign));
  return lines.map((line) => line.slice(1)).join("\n");
}

function unwrapped(paragraph) {
  return paragraph.trim().replaceAll("\n", " ");
}
