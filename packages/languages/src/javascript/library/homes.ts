// Where else in a package a missing module, export or default export may be.

import type { Home, Thing } from "@reflexion/core";
import { textOf } from "@reflexion/files";
import { holdsWord } from "../../packages.ts";
import { NODE } from "./package.ts";
import { memberOf, namesOf } from "./survey.ts";
import { type Subject, type Surveyed, thingAt } from "./things.ts";

/** Folders that tell how a package is built, and nothing of what is in them. */
const LAYOUT = /^(?:lib|dist|build|src|cjs|commonjs|mjs|esm?\d*|index)$/;
const PASSES_ON = /\bexport \* from|__exportStar\(/;
const MOST_MODULES = 8;
/** A module with this many of the holder's names, each for another thing, is a variant of it. */
const VARIANT = 3;

/** Loading a module runs it, so its files are searched first. */
export function modulesWorthLoading({ question: { kind, name, said }, holder, library }: Subject): string[] {
  const modules = [...library.modules.keys()];
  if (kind === "module") {
    const alike = modules.filter((each) => essenceOf(each).join() === essenceOf(name).join());
    return [...new Set([library.name, ...alike])].slice(0, MOST_MODULES);
  }
  if (library.name === NODE) return modules;
  if (name === "default" || holder.length > 1) return [];
  // A name that has not failed, and that its module's files have, is very likely there.
  if (!said && library.modules.get(holder[0] ?? "")?.some((file) => holdsWord(textOf(file), name))) return [];
  const texts = [...library.modules].map(([module, files]) => ({ module, text: files.map(textOf).join("\n") }));
  const likely = [texts.filter(({ text }) => holdsWord(text, name)), texts.filter(({ text }) => PASSES_ON.test(text))];
  return [...new Set([library.name, ...likely.flat().map(({ module }) => module)])].slice(0, MOST_MODULES);
}

export function homesOf(modules: readonly string[], subject: Surveyed): Home[] {
  const { question, holder, survey } = subject;
  if (question.kind === "module") return distinct(moduleHomes(modules, subject), subject).map((thing) => home(thing));
  const others = modules.filter((module) => module !== holder[0]).map((module) => [module, question.name]);
  const paths = question.name === "default" ? namesOf(survey(holder)).map((name) => [...holder, name]) : others;
  const isWanted = (path: string[]) => question.name !== "default" || mayBeTheWhole(path, subject);
  const things = paths.filter(isWanted).flatMap((path) => thingAt(path, subject) ?? []);
  if (question.name === "default") return things.map((thing) => home(thing));
  return distinct(things, subject).map((thing) => home(thing, isVariant(thing.path[0] ?? "", subject)));
}

/** An export with the name of a module that was deeper in the package, and so may have been another thing. */
export function namesakesOf(subject: Surveyed): Thing[] {
  const { question, library, survey } = subject;
  const last = essenceOf(question.name).at(-1);
  const names = namesOf(survey([library.name])).filter((name) => plain(name) === last);
  return names.flatMap((name) => thingAt([library.name, name], subject) ?? []);
}

function moduleHomes(modules: readonly string[], subject: Surveyed): Thing[] {
  const { question, library } = subject;
  const essence = essenceOf(question.name);
  const same = modules.filter((each) => each !== question.name && essenceOf(each).join() === essence.join());
  const moved = same.flatMap((module) => asItIsUsed(module, subject) ?? []);
  const isAtTop = essence.length === essenceOf(library.name).length + 1;
  if (moved.length > 0 || !isAtTop) return moved;
  // `import { b } from "a/b"` wants the top module itself.
  const namesakes = namesakesOf(subject);
  const wantsItsName = namesakes.some(({ path }) => question.members.join() === path.at(-1));
  return wantsItsName ? [thingAt([library.name], subject) ?? []].flat() : namesakes;
}

/** Code that takes nothing from a module uses it whole, and so wants its default export, or else its namesake. */
function asItIsUsed(module: string, subject: Surveyed): Thing | undefined {
  const [whole, shape] = [thingAt([module], subject), subject.survey([module])];
  if (whole?.form !== "module" || subject.question.members.length > 0) return whole;
  const words = [essenceOf(module).at(-1), ...module.split(/\W/).map(plain)];
  const [namesake, ...others] = namesOf(shape).filter((name) => words.includes(plain(name)) && /^[a-z]/.test(name));
  if (namesake && others.length === 0) return thingAt([module, namesake], subject);
  return { ...whole, form: memberOf(shape, "default")?.form ?? whole.form };
}

/** It has some of what the code takes from the module, or a name like the module's or the code's own for it. */
function mayBeTheWhole(path: string[], { question: { members, clues }, survey }: Surveyed): boolean {
  const [module = "", name = ""] = path;
  if (members.some((member) => memberOf(survey(path), member))) return true;
  return name === "default" || plain(module).includes(plain(name)) || plain(name) === plain(clues?.holder ?? "");
}

function isVariant(module: string, { holder, survey }: Surveyed): boolean {
  const [ours, theirs] = [survey(holder), survey([module])];
  const differs = (name: string) => {
    const [one, other] = [memberOf(ours, name), memberOf(theirs, name)];
    return name !== "default" && other !== undefined && one?.identity !== other.identity;
  };
  // A version of its own is kept for code that has not moved on, whatever it shares.
  return /\/(?:v\d+|legacy|compat)(?:\/|$)/.test(module) || namesOf(ours).filter(differs).length >= VARIANT;
}

/** Of the ways to one thing, the shortest. */
function distinct(things: readonly Thing[], { survey }: Surveyed): Thing[] {
  const sorted = things.toSorted((a, b) => a.path.join().length - b.path.join().length);
  const identities = sorted.map(({ path }) => survey(path)?.identity ?? path);
  return sorted.filter((_, index) => identities.indexOf(identities[index] ?? []) === index);
}

function home(thing: Thing, isVariant = false): Home {
  return { ...thing, isBorrowed: false, isVariant };
}

/** What is left of a module's name without its layout, its ending and its way of joining words. */
function essenceOf(module: string): string[] {
  const [top = "", ...parts] = module.split("/");
  const stems = parts.map((part) => part.replace(/\.[cm]?js$/, ""));
  return [top, ...stems.filter((stem) => !LAYOUT.test(stem))].map(plain);
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}
