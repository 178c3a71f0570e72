// The things that may have taken a name's place, in the order of the evidence for them.

import type { Home, Node, Thing } from "@reflexion/core";
import { startsWith } from "@reflexion/syntax";
import { adviceIn, mentions, sentencesOf } from "./advice.ts";
import { takes } from "./arguments.ts";
import { type Cure, type Finding, quote, toldOf } from "./cure.ts";
import { likest } from "./likeness.ts";

export interface Successor extends Omit<Cure, "rule"> {
  thing: Thing;
  /** The arguments that the library says to give it. */
  passes?: string;
}

const FORMER_NAME = /(?:renamed from|(?:formerly|previously)(?: known as| called| named)?)\W+(?:[\w$]+\.)*([\w$]+)/i;
const TAKES_OVER = /\b(?:replaces|replacement for|supersedes|instead of|alias)\b/i;

/** `calls` are those that the code makes of the old name. */
export function successorsOf(finding: Finding, calls: readonly Node[]): Successor[] {
  const fits = ({ thing }: Successor) => calls.every((call) => takes(thing, call));
  const told = [...byWord(finding), ...byOwnAccount(finding)];
  const guessed = [...byName(finding), ...byLikeness(finding)];
  const all = [...told, ...guessed.filter((each) => each.kind === "migration" || fits(each))]
    .filter(({ thing }) => thing.lacks.length === 0)
    .flatMap((each) => followed(each, finding))
    // Arguments that no longer fit may be a second change, or a sign that it is another thing.
    .map((each): Successor => (fits(each) ? each : { ...each, kind: "guess" }));
  // Where the library names a successor, a mere namesake is not it.
  const isOverruled = (each: Successor) => told.length > 0 && !told.some(({ thing }) => thing === each.thing);
  return all.map((each) => (isOverruled(each) && !isNamed(each, told) ? { ...each, kind: "guess" } : each));
}

export function nameOf({ path }: Pick<Thing, "path">): string {
  return path.join(".");
}

function isNamed({ thing }: Successor, told: readonly Successor[]): boolean {
  return told.some(
    (each) => nameOf(each.thing) === nameOf(thing) && each.passes === undefined && each.kind === "migration",
  );
}

function byWord(finding: Finding): Successor[] {
  const { mentions: things, present } = finding.answer;
  return toldOf(finding).flatMap(({ name, isPlain, passes, reason }) => {
    const thing = Object.hasOwn(things, name) ? things[name] : undefined;
    if (!thing) return [];
    return [{ thing, passes, reason, kind: isPlain && keepsTerms(present, thing) ? "migration" : "guess" }];
  });
}

/** While the old thing is still there, the two can be compared: each parameter must keep its place and its default. */
function keepsTerms(old: Thing | null, thing: Thing): boolean {
  const named = ({ parameters }: Thing) => parameters?.filter(({ passed }) => !passed.startsWith("more-"));
  const [before, now] = [old && named(old), named(thing)];
  if (!before || !now) return true;
  return before.every((parameter, index) => {
    const heir = parameter.passed === "keyword" ? now.find(({ name }) => name === parameter.name) : now[index];
    return heir ? heir.name === parameter.name && heir.default === parameter.default : parameter.default !== null;
  });
}

/** Its own documentation tells of the old name. */
function byOwnAccount({ use: { question }, answer }: Finding): Successor[] {
  return answer.notes.flatMap(({ text, where, about }) => {
    const sentence = sentencesOf(text).find((each) => mentions(each, question.name)) ?? "";
    const isRenamed = FORMER_NAME.exec(sentence)?.[1] === question.name;
    if (!about || !(isRenamed || TAKES_OVER.test(sentence))) return [];
    return [{ thing: about, kind: isRenamed ? "migration" : "guess", reason: `${where} says: ${quote(sentence)}` }];
  });
}

function byName({ use, answer }: Finding): Successor[] {
  const homes = answer.homes.filter(({ isVariant, lacks }) => !isVariant && lacks.length === 0);
  const holder = use.path?.slice(0, -1) ?? [];
  const certain = certainHome(homes, holder, use.question.name);
  // What a library once offered at its top, and another has too, it had mostly taken from there.
  const rankOf = (home: Home) => Number(home !== certain) + Number(!home.isBorrowed && !isLent(home, holder)) / 2;
  return homes
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((home) => ({
      thing: home,
      kind: home === certain ? "migration" : "guess",
      reason: `${nameOf({ path: use.path ?? [use.question.name] })} is gone, and ${whereItIs(home, answer.library.name)}.`,
    }));
}

function isLent({ place }: Home, holder: readonly string[]): boolean {
  return place === "dependency" && holder.length === 1;
}

/** The one place in the library that has the name, or a type or module that the library itself takes from another. */
function certainHome(homes: readonly Home[], holder: readonly string[], name: string): Home | undefined {
  const own = homes.filter(({ place }) => place === "library" || place === "holder");
  const beneath = own.filter(({ path }) => holder.length > 1 && startsWith(path, holder));
  if (beneath.length === 1) return beneath[0];
  const borrowed = homes.filter(({ isBorrowed, form }) => isBorrowed && (form === "class" || form === "module"));
  if (own.length === 0) return borrowed.length === 1 && borrowed[0]?.path.at(-1) === name ? borrowed[0] : undefined;
  const hasRival = own.length > 1 || homes.some(({ place, isBorrowed }) => place === "dependency" || isBorrowed);
  return hasRival ? undefined : own[0];
}

function whereItIs(home: Home, library: string): string {
  return home.isBorrowed ? `${library} itself uses ${nameOf(home)}` : `there is ${nameOf(home)}`;
}

function byLikeness({ use: { question }, answer }: Finding): Successor[] {
  return likest(question.name, answer.alike, ({ path }) => path.at(-1) ?? "").map((thing) => ({
    thing,
    kind: "guess",
    reason: `${question.name} is gone, and ${nameOf(thing)}${thing.signature} has a like name.`,
  }));
}

/** A successor that is deprecated in its turn gives way to the one that it names. */
function followed(successor: Successor, { answer }: Finding): Successor[] {
  const { notice, path } = successor.thing;
  const [advice] = adviceIn(notice ?? "", path.at(-1) ?? "");
  const next = advice && Object.hasOwn(answer.mentions, advice.name) ? answer.mentions[advice.name] : undefined;
  if (!advice || !next) return [successor];
  const reason = `${successor.reason} That says in turn: ${quote(advice.sentence)}`;
  return [{ thing: next, reason, passes: advice.passes, kind: advice.isPlain ? successor.kind : "guess" }, successor];
}
