import { posix } from "node:path";
import type { SourceFile } from "@reflexion/core";
import { type Definition, definitionsOf, startOfComment } from "@reflexion/syntax";
import { type Found, type Hide, linesOf } from "./found.ts";

const MOST_SHOWN = 3;
const MOST_NAMED = 12;

/** `a.b`, `a::b` or `host.org/a.b` as its parts. Undefined for what is no name, and so is never put in a command. */
export function partsOf(name: string): string[] | undefined {
  const bare = name.replace(/^node:|\(\)$/g, "");
  if (!/^[@\w$][\w$@./:#-]*$/.test(bare) || bare.includes("..")) return undefined;
  const folder = bare.slice(0, bare.lastIndexOf("/") + 1);
  const [first, ...rest] = bare.slice(folder.length).split(/[.:#]+/);
  return [folder + first, ...rest.filter((part) => part !== "" && part !== "prototype")];
}

/** The definitions of the name's last part that most of its other parts lead to, by their owners or their paths. */
export function definitionsNamed(parts: readonly string[], files: readonly SourceFile[]): Definition[] {
  const namesakes = files.flatMap(definitionsOf).filter(({ name }) => name === parts.at(-1));
  const scores = namesakes.map((definition) => fitOf(definition, parts));
  const best = Math.max(...scores);
  return namesakes.filter((_, index) => scores[index] === best);
}

/** How many of the parts before the last lead to it. Its owner counts for more, and an owner that was not named against. */
export function fitOf({ within, node }: Definition, parts: readonly string[]): number {
  // Go's receiver and Rust's `impl` name an owner that is no definition around it.
  const heading =
    node.field("receiver") ??
    node.lineage
      .slice(1)
      .find((outer) => outer.parent?.is("blocks"))
      ?.field("type");
  const owners = [...within, ...(heading?.leaves().map(({ text }) => text) ?? [])];
  const folders = node.source.path.slice(0, -posix.extname(node.source.path).length).split("/");
  const qualifiers = parts.slice(0, -1).map((part) => posix.basename(part));
  const byPath = qualifiers.filter((part) => folders.includes(part)).length;
  if (qualifiers.some((part) => owners.includes(part))) return byPath + 2;
  return owners.length > 0 ? byPath - 0.5 : byPath;
}

export function foundDefinitions(definitions: readonly Definition[], hide: Hide): Found {
  const shown = definitions.slice(0, MOST_SHOWN).map((definition) => {
    const { source } = definition.node;
    const page = { path: source.path, text: source.text, source };
    return linesOf(page, startOfComment(definition), definition.last, hide);
  });
  const others = definitions.slice(MOST_SHOWN, MOST_NAMED).map(({ node, first }) => `${node.source.path}:${first}`);
  const rest = others.length > 0 ? [`It is also defined at ${others.join(", ")}`] : [];
  const more = definitions.length > 1 ? `, and ${definitions.length - 1} more` : "";
  return {
    summary: `${shown[0]?.summary}${more}`,
    show: (room) => [...shown.map((found) => found.show(room / shown.length)), ...rest].join("\n"),
  };
}
