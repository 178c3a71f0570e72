import type { Thing } from "@reflexion/core";
import { type Finding, quote } from "./cure.ts";
import { curesFor } from "./cures.ts";
import { nameOf } from "./successors.ts";

const MOST_OF_A_KIND = 3;

/** What is installed, for a coder whose memory of the library is older than the library. */
export function explanationOf(finding: Finding): string {
  const { use, answer } = finding;
  const { library, holder, homes, mentions, notes, complaint } = answer;
  const isKeyword = use.question.kind === "keyword";
  const old = isKeyword ? `the keyword ${use.question.name}` : nameOf({ path: use.path ?? [use.question.name] });
  const things = [Object.values(mentions), homes.filter(({ isVariant }) => !isVariant), answer.alike];
  const lines = [
    `In the installed ${library.name}, ${old} is ${answer.present ? "deprecated" : "absent"}.`,
    ...(holder && isKeyword ? [`The signature is now ${lineOn(holder)}`] : []),
    ...(complaint && complaint !== use.question.said ? [`Asked for it, the library says: ${quote(complaint)}`] : []),
    ...notes.slice(0, MOST_OF_A_KIND).map(({ where, text }) => `${where} says: ${quote(text)}`),
    ...things.flatMap((kind) => kind.slice(0, MOST_OF_A_KIND)).map((thing) => `There is ${lineOn(thing)}`),
    ...curesFor(finding)
      .filter(({ kind }) => kind === "guess")
      .slice(0, MOST_OF_A_KIND)
      .map(({ reason }) => `A guess, which may change behaviour: ${reason}`),
  ];
  return [...new Set(lines)].join("\n");
}

function lineOn(thing: Thing): string {
  const remarks = [thing.summary, thing.notice].filter(Boolean).join(" ");
  return `${nameOf(thing)}${thing.signature}${remarks ? `: ${remarks}` : ""}`;
}
