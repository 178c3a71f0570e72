// Answers for a module, or for a name under one.

import type { LibraryAnswer, Thing } from "@reflexion/core";
import { homesOf, modulesWorthLoading, namesakesOf } from "./homes.ts";
import { historyOf, notesIn } from "./notes.ts";
import { NODE, packageNameOf } from "./package.ts";
import { GLOBAL, namesOf, type Survey } from "./survey.ts";
import { declaredAt, type Subject, type Surveyed, termsOf, thingAt } from "./things.ts";
import { isAlike, wordsIn } from "./words.ts";

/** What has to be loaded for an answer, and the answer once it is. */
export interface Plan {
  modules: string[];
  globals: string[];
  answer(survey: Survey): Omit<LibraryAnswer, "library"> | undefined;
}

export const NOTHING = { present: null, complaint: "", homes: [], notes: [], alike: [], mentions: {}, idiom: null };

const MOST_ALIKE = 12;

export function planForName(subject: Subject): Plan {
  const { question, holder, library } = subject;
  const modules = modulesWorthLoading(subject);
  const notice = question.said && termsOf(declaredAt([...holder, question.name], subject)).notice;
  const words = wordsIn([question.said, notice || ""]);
  // A message is data: it gets nothing loaded but the package's own modules and Node's.
  const named = words.map(rootOf).filter((word) => library.modules.has(word) || packageNameOf(word) === NODE);
  return {
    modules: [...holder.slice(0, 1), ...modules, ...named].filter((module) => module !== NODE && module !== GLOBAL),
    globals: [...(holder[0] === GLOBAL ? holder.slice(1, 2) : []), ...words.map(rootOf)],
    answer: (survey) => answerFor({ ...subject, survey }, modules),
  };
}

function answerFor(subject: Surveyed, modules: readonly string[]): ReturnType<Plan["answer"]> {
  const { question, library, survey, declarations } = subject;
  const path = [...subject.holder, question.name];
  const holder = subject.holder.length > 0 ? thingAt(subject.holder, subject) : null;
  // Of a holder that did not load, or lies too deep, nothing is known to be gone.
  if (holder === undefined || (holder && !survey(subject.holder)?.members)) return undefined;
  const present = thingAt(path, subject) ?? null;
  const isPresent = present !== null && !/\b(?:is|was|been) removed\b/.test(question.said);
  if (isPresent && !question.said) return { ...NOTHING, holder, isPresent };
  if (question.name === "default") return { ...NOTHING, holder, isPresent, homes: homesOf([], subject) };

  // Declarations may still tell of what has gone.
  const complaint = survey(path)?.complaint ?? (present ? "" : (termsOf(declaredAt(path, subject)).notice ?? ""));
  const beside = (name: string) => thingAt([...subject.holder, name], subject);
  const notes = [
    ...notesIn(declarations(question.name), question.name, ({ name, owner }) => (owner ? undefined : beside(name))),
    ...historyOf(question.name, library),
  ];
  const homes = homesOf(modules, subject);
  const alike = holder ? namesLike(subject).flatMap((name) => beside(name) ?? []) : namesakesOf(subject);
  const first = [question.said, complaint, present?.notice ?? "", ...notes.map(({ text }) => text)];
  const notices = [...Object.values(mentionsIn(first, subject)), ...homes, ...alike].map(({ notice }) => notice ?? "");
  const mentions = mentionsIn([...first, ...notices], subject);
  return {
    holder,
    isPresent,
    present: isPresent ? present : null,
    complaint,
    homes,
    notes,
    alike,
    mentions,
    idiom: null,
  };
}

/** Only a compiler misses a type. */
function namesLike({ question, holder, survey, declarations }: Surveyed): string[] {
  const declared = /exported member/.test(question.said) ? declarations("") : [];
  const types = declared.filter(({ isType }) => isType).map(({ name }) => name);
  const names = new Set([...namesOf(survey(holder)), ...types]);
  const distance = (name: string) => Math.abs(name.length - question.name.length);
  const alike = [...names].filter((name) => isAlike(question.name, name));
  return alike.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_ALIKE);
}

function mentionsIn(texts: readonly string[], subject: Surveyed): Record<string, Thing> {
  const old = [...subject.holder, subject.question.name].join();
  const found = wordsIn(texts).flatMap((word) => {
    const readings = readingsOf(word, texts, subject).filter((path) => path.join() !== old);
    const path = readings.find((each) => subject.survey(each)) ?? readings[0];
    const thing = path && thingAt(path, subject);
    return thing ? [[word, thing] as const] : [];
  });
  return Object.fromEntries(found);
}

/** The paths that a word may stand for, nearest first. */
function readingsOf(word: string, texts: readonly string[], { holder, question, library }: Surveyed): string[][] {
  const parts = word.split(".");
  const scopes = holder.map((_, index) => holder.slice(0, holder.length - index));
  // A package calls itself what its users do, as the `a` of "`a.old` is removed, use `a.new`".
  const isOwnName = parts.length > 1 && texts.some((text) => text.includes(`${parts[0]}.${question.name}`));
  const isModule = library.modules.has(rootOf(word)) || packageNameOf(rootOf(word)) === NODE;
  return [
    ...scopes.map((scope) => [...scope, ...parts]),
    ...(isOwnName ? [[...holder, ...parts.slice(1)]] : []),
    ...(isModule && parts.length === 1 && question.kind !== "module" ? [[word, question.name]] : []),
    ...(isModule && (parts.length > 1 || question.kind === "module") ? [parts] : []),
    [GLOBAL, ...parts],
  ];
}

function rootOf(word: string): string {
  return word.split(".")[0] ?? word;
}
