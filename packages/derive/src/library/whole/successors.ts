// What a module that used to be one function or object exports in its place.

import type { Binding, LibraryAnswer, Thing } from "@reflexion/core";
import { takes } from "../arguments.ts";
import type { Cure } from "../cure.ts";
import { type Usage, usageOf } from "./imports.ts";

export interface Heir extends Omit<Cure, "rule"> {
  /** What to import: a member, `*` for all of them, or nothing for the default one. */
  member: string;
  /** Whether it does all that another import of the module is used for. */
  serves(binding: Binding): boolean;
}

/** `isRefused` if the import itself failed, and not a use of it. Migrations come first. */
export function heirsOf(binding: Binding, { holder, homes }: LibraryAnswer, isRefused: boolean): Heir[] {
  const usage = usageOf(binding);
  const isIntact = holder?.lacks.length === 0 && (usage.calls.length === 0 || holder.form !== "module");
  if (!holder || (isIntact && !isRefused)) return [];
  const heirOf = (thing: Thing, member: string, isCertain: boolean, evidence: string): Heir => {
    const serves = (other: Binding) => suits(thing, usageOf(other), usage.members);
    const caveat = serves(binding) ? "" : `, which may not work as this code expects: ${thing.signature || thing.form}`;
    const reason = `${binding.module} is no longer what this code imports it as, and ${evidence}${caveat}.`;
    return { member, serves, reason, kind: isCertain && serves(binding) ? "migration" : "guess" };
  };
  // A module's own function may be called where all its members may not.
  if (isIntact && binding.member === "*") return [heirOf(holder, "", true, "its default export is the function")];
  if (isIntact && usage.members.length > 0)
    return [heirOf(holder, "*", true, `it exports ${usage.members.join(", ")}`)];

  const isCallable = ({ form }: Thing) => usage.calls.length === 0 || form !== "value";
  const exports = homes.filter((home) => home.lacks.length === 0 && isCallable(home));
  const certain = namesakeAmong(exports, binding);
  return exports
    .toSorted((a, b) => Number(b === certain) - Number(a === certain))
    .map((home) => heirOf(home, memberOf(home), home === certain, `it exports ${memberOf(home)}`));
}

/** By the strongest kind of name that any has: the default's, the module's, or the one that the code gave the module. */
function namesakeAmong(exports: readonly Thing[], { module, local, node }: Binding): Thing | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");
  const isCapital = (name: string) => /^[A-Z]/.test(name);
  const tests = [
    (name: string) => name === node.source.dialect.imports.defaultMember,
    (name: string) => plain(name) === plain(module.split("/").at(-1) ?? "") && isCapital(name) === isCapital(local),
    (name: string) => name === local,
  ];
  const found = tests.map((test) => exports.filter((thing) => test(memberOf(thing)))).find(({ length }) => length > 0);
  return found?.length === 1 ? found[0] : undefined;
}

/** `known` are the members that it was asked about, and has. */
function suits(thing: Thing, { calls, members, isPassedOn }: Usage, known: readonly string[]): boolean {
  const hasMembers = members.every((member) => known.includes(member));
  return hasMembers && calls.every((call) => takes(thing, call)) && !(isPassedOn && thing.isAsync);
}

function memberOf({ path }: Thing): string {
  return path.at(-1) ?? "";
}
