// The things that may have taken a name's place, in the order of the evidence for them.

import type { Home, Node, Thing } from "@reflexion/core";
import { adviceIn, mentions, sentencesOf } from "./advice.ts";
import { takes } from "./arguments.ts";
import { type Cure, type Finding, quote, toldOf } from "./cure.ts";
import { homesIn } from "./homes.ts";
import { likest } from "./likeness.ts";

export interface Successor extends Omit<Cure, "rule"> {
  thing: Thing;
  /** The arguments that the library says to give it. */
  passes?: string;
}

const MOST_ALIKE = 3;
const FORMER_NAME = /(?:renamed from|(?:formerly|previously)(?: known as| called| named)?)\W+(?:[\w$]+\.)*([\w$]+)/i;
const TAKES_OVER = /\b(?:replaces|replacement for|supersedes|instead of|alias)\b/i;

/** `calls` are those that the code makes of the old name. */
export function successorsOf(finding: Finding, calls: readonly Node[]): Successor[] {
  const {
    use: { path, question },
    answer: { present },
  } = finding;
  // A function that stands for a method takes one argument more, and the check will show whether it does.
  const takesReceiver = ({ place }: Thing) => !path && place !== "holder";
  const mayBeModule = question.kind === "module" || question.members.length > 0;
  const isUsable = ({ thing }: Successor) => thing.lacks.length === 0 && (mayBeModule || thing.form !== "module");
  const fits = (thing: Thing) => takesReceiver(thing) || calls.every((call) => takes(thing, call));
  const told = [...byWord(finding), ...byOwnAccount(finding)].filter(isUsable);
  const { certain, likely, remote } = homesIn(finding);
  // Where the library names a successor, a mere namesake is not certain to be it.
  const isTold = told.some(({ kind }) => kind === "migration");
  const moved = certain && !isTold ? [byName(certain, told.length === 0 ? "migration" : "guess", finding)] : [];
  const asGuess = (home: Home) => byName(home, "guess", finding);
  const alike = byLikeness(finding)
    .filter(({ thing }) => fits(thing))
    .slice(0, MOST_ALIKE);
  const guesses = [...likely.map(asGuess), ...alike, ...remote.map(asGuess)];
  const isSettled = [...told, ...moved].some(({ kind, thing }) => kind === "migration" && fits(thing));
  const open = isSettled || isAdvised(finding) ? [] : guesses.filter(({ thing }) => fits(thing));
  return [...told, ...moved, ...open]
    .filter(({ thing }) => !present || nameOf(thing) !== nameOf(present))
    .flatMap((each) => followed(each, finding))
    .filter(isUsable)
    .map((each): Successor => (fits(each.thing) && isPublic(each.thing) ? each : { ...each, kind: "guess" }));
}

/** The library says what to do. If that is more than a new name can do, no like name will do it either. */
export function isAdvised({ use: { question }, answer }: Finding): boolean {
  return [question.said, answer.complaint].some((text) => /\b[Uu]se\b/.test(text));
}

export function nameOf({ path }: Pick<Thing, "path">): string {
  return path.join(".");
}

function isPublic({ path }: Thing): boolean {
  return !path.some((part) => part.startsWith("_"));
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
export function byOwnAccount({ use: { question }, answer }: Finding): Successor[] {
  return answer.notes.flatMap(({ text, where, about }) => {
    const sentence = sentencesOf(text).find((each) => mentions(each, question.name)) ?? "";
    const isRenamed = FORMER_NAME.exec(sentence)?.[1] === question.name;
    if (!about || !(isRenamed || TAKES_OVER.test(sentence))) return [];
    return [{ thing: about, kind: isRenamed ? "migration" : "guess", reason: `${where} says: ${quote(sentence)}` }];
  });
}

function byName(home: Home, kind: Cure["kind"], { use, answer }: Finding): Successor {
  const found = home.isBorrowed ? `${answer.library.name} itself uses ${nameOf(home)}` : `there is ${nameOf(home)}`;
  return {
    thing: home,
    kind,
    reason: `There is no ${nameOf({ path: use.path ?? [use.question.name] })}, and ${found}.`,
  };
}

/** Code that only warns still works, and is not worth so weak a guess. */
function byLikeness({ use: { question }, answer }: Finding): Successor[] {
  const things = answer.present ? [] : answer.alike;
  // A module may be named by a path, of which only the end says what it is.
  const name = question.name.split("/").at(-1) ?? "";
  const alike = likest(name, things, ({ path }) => path.at(-1) ?? "");
  return alike.map((thing) => {
    // The tests may pass with any of them, so whoever reads the guess has to know that there was a choice.
    const rivals = alike.slice(0, MOST_ALIKE).filter((other) => other !== thing);
    const choice = rivals.length > 0 ? ` Other like names: ${rivals.map(nameOf).join(", ")}.` : "";
    return { thing, kind: "guess", reason: `${question.name} is gone, and ${nameOf(thing)} has a like name.${choice}` };
  });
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
