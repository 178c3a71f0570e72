// A module that is gone, and whose contents went different ways.

import type { Edit, Failure, Sweep, Workspace } from "@reflexion/core";
import { sweep } from "@reflexion/rewrite";
import { startsWith } from "@reflexion/syntax";
import { takenBy } from "./code.ts";
import { type Finding, originOf } from "./cure.ts";
import { curesFor } from "./cures.ts";
import { type Inquiry, languageOf } from "./inquiry.ts";
import { type Use, useAt } from "./use.ts";

const MOST_NAMES = 12;

/** Moves each name that the file takes from it. The import fails until all have moved, so they are one edit. */
export async function scatteredEdits(
  { use }: Finding,
  failure: Failure,
  workspace: Workspace,
  { ask }: Inquiry,
): Promise<Edit[]> {
  const language = languageOf(failure);
  const uses = use.question.kind === "module" ? namesUnder(use) : [];
  if (!language || uses.length === 0 || uses.length > MOST_NAMES) return [];
  const answers = await ask(
    language,
    uses.map(({ question }) => question),
  );
  const cures = uses.flatMap((each, index) => {
    const answer = answers[index];
    const offered = answer ? curesFor({ use: each, answer }) : [];
    return offered.find(({ rule }) => rule.kind === "move" && rule.to) ?? [];
  });
  if (cures.length < uses.length) return [];

  const rules = cures.map(({ rule }) => rule);
  const everywhere: Sweep = (files, paths) => sweep(rules, files, paths);
  const { source, line } = use.node;
  const text = sweep(rules, workspace, [source.path])[source.path];
  const kind = cures.every((cure) => cure.kind === "migration") ? "migration" : "guess";
  const reason = cures.map((cure) => cure.reason).join(" ");
  const origin = originOf(
    { kind, reason },
    [use, ...uses].map(({ question }) => question.name),
  );
  return text ? [{ changes: { [source.path]: text }, place: { file: source.path, line }, everywhere, ...origin }] : [];
}

function namesUnder({ node: { source }, path: module = [] }: Use): Use[] {
  const taken = takenBy(source);
  const imports = source.bindings.filter(({ loads }) => startsWith(loads, module));
  const paths = imports.flatMap(({ member, loads, node }) => {
    if (member) return [{ path: loads, node }];
    const under = taken.filter(({ path }) => path.length > loads.length && startsWith(path, loads));
    return under.map(({ path }) => ({ path: path.slice(0, loads.length + 1), node }));
  });
  const distinct = new Map(paths.map(({ path, node }) => [path.join(" "), useAt(node, path)]));
  return imports.some(({ local }) => local === "*") ? [] : [...distinct.values()];
}
