// What a module that used to be one function or object exports in its place.

import type { Binding, LibraryAnswer, Node, Thing } from "@reflexion/core";
import { takes } from "../arguments.ts";
import { argumentListOf } from "../code.ts";
import type { Cure } from "../cure.ts";
import { usageOf } from "./imports.ts";

export interface Heir extends Omit<Cure, "rule"> {
  /** What to import: a member, `*` for all of them, or nothing for the default one. */
  member: string;
  /** Whether another import of the module is broken too, and this does all that it is used for. */
  mends(binding: Binding): boolean;
}

const CALLBACK = /=>|function|callback|handler|listener|fn\b/i;

/** Likeliest first. `hasNoDefault` if the failure says that of the module. */
export function heirsOf(binding: Binding, { holder, homes }: LibraryAnswer, hasNoDefault: boolean): Heir[] {
  if (!holder) return [];
  const isBroken = (each: Binding) =>
    !offers(holder, each) || (each.member ? usageOf(each).calls.length > 0 : hasNoDefault);
  if (!isBroken(binding)) return [];

  function heirOf(thing: Thing, member: string, isCertain: boolean, evidence: string): Heir {
    const doubt = doubtOf(thing, binding);
    return {
      member,
      kind: isCertain && !doubt ? "migration" : "guess",
      reason: `${binding.module} cannot be used whole in this way any more, and ${evidence}.${doubt ? ` ${doubt}` : ""}`,
      mends: (other) => isBroken(other) && offers(thing, other) && !doubtOf(thing, other),
    };
  }
  const { calls, members } = usageOf(binding);
  if (offers(holder, binding) && binding.member) return [heirOf(holder, "", true, "its default export is a function")];
  if (offers(holder, binding) && calls.length === 0 && members.length > 0) {
    return [heirOf(holder, "*", true, `it exports ${members.join(", ")}`)];
  }
  const exports = homes.filter((home) => offers(home, binding));
  const certain = namesakeAmong(exports, binding);
  return exports
    .toSorted((a, b) => Number(b === certain) - Number(a === certain))
    .map((home) => heirOf(home, memberOf(home), home === certain, `it exports ${memberOf(home)}`));
}

/** It can be called if the import is, and has every member that is taken from that. */
function offers({ form, lacks }: Thing, binding: Binding): boolean {
  const { calls, members } = usageOf(binding);
  const isCallable = form === "function" || form === "class";
  return (isCallable || calls.length === 0) && !members.some((member) => lacks.includes(member));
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

/** A release that changes a package's exports often swaps callbacks for promises too, which no error need show. */
function doubtOf(thing: Thing, binding: Binding): string | undefined {
  const { calls, isPassedOn } = usageOf(binding);
  if (!calls.every((call) => takes(thing, call)) || (isPassedOn && thing.isAsync)) {
    return thing.isAsync
      ? "That returns a promise, which this code may not wait for."
      : `That takes ${thing.signature}.`;
  }
  const mayPassCallback = (call: Node) => {
    const last = argumentListOf(call)?.items.at(-1);
    return last?.is("scopes") || (last?.isVariable && !thing.parameters && call.parent === call.statement);
  };
  const isDoubtful = calls.some(mayPassCallback) && !CALLBACK.test(thing.signature);
  return isDoubtful ? "Nothing shows that it still takes a callback." : undefined;
}

function memberOf({ path }: Thing): string {
  return path.at(-1) ?? "";
}
