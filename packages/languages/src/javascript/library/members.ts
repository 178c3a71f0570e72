// Answers for a member of a value, or for an option of a call. Only declarations know of those, so nothing is loaded.

import type { LibraryQuestion, Parameter, Thing } from "@reflexion/core";
import { missingIn } from "../missing.ts";
import type { Declarations, Declared } from "./declarations.ts";
import { NOTHING, type Plan } from "./names.ts";
import { historyOf, notesIn } from "./notes.ts";
import { declaredAt, type Subject, termsOf } from "./things.ts";
import { isAlike, wordsIn } from "./words.ts";

const MOST_TYPES = 12;

/** Undefined if this package declares no such holder. */
export function planForMember(subject: Subject): Plan | undefined {
  const { question, holder, library, declarations } = subject;
  const types = typesOf(subject);
  const members = membersOf(types, declarations);
  if (members.length === 0) return undefined;

  const path = holder.length > 1 ? holder : [holder[0] ?? library.name, types[0] ?? ""];
  const common = { module: path[0] ?? null, lacks: [] };
  function memberNamed(name: string): Thing | undefined {
    const overloads = members.filter((member) => member.name === name);
    const form = overloads[0]?.form;
    return form && { ...common, ...termsOf(overloads), path: [...path, name], form, place: "holder" };
  }
  const names = [...new Set(members.map(({ name }) => name))];
  const present = memberNamed(question.name) ?? null;
  const notes = [
    ...notesIn(members, question.name, ({ name }) => memberNamed(name)),
    ...historyOf(question.name, library),
  ];
  const words = wordsIn([question.said, present?.notice ?? "", ...notes.map(({ text }) => text)]);
  const mentioned = words.flatMap((word) => {
    const name = word.split(".").at(-1) ?? word;
    const thing = name !== question.name && memberNamed(name);
    return thing ? [[word, thing] as const] : [];
  });
  const options = names.map((name): Parameter => ({ name, passed: "keyword", default: "undefined" }));
  const terms = question.kind === "keyword" ? { parameters: options, signature: `({ ${names.join(", ")} })` } : {};
  const whole: Thing = { ...common, ...termsOf([]), ...terms, path, form: "class", place: "library" };
  const alike = names.filter((name) => isAlike(question.name, name)).flatMap((name) => memberNamed(name) ?? []);
  const found = { holder: whole, isPresent: present !== null, present, notes, alike };
  return {
    modules: [],
    globals: [],
    answer: () => ({ ...NOTHING, ...found, mentions: Object.fromEntries(mentioned) }),
  };
}

/** A compiler names the type. Otherwise it is the callee's to tell, or the one type that has the member. */
function typesOf(subject: Subject): string[] {
  const { question, holder, declarations } = subject;
  const named = typesNamedIn(question).filter((word) => declarations(word).some(({ name }) => name === word));
  if (named.length > 0) return named;
  if (question.kind === "keyword") {
    const callee = holder.at(-1) ?? "";
    const constructors = declarations(callee).filter(({ name, owner }) => name === "constructor" && owner === callee);
    return [...declaredAt(holder, subject), ...constructors].flatMap(({ refersTo }) => refersTo);
  }
  if (holder.length > 1) return holder.slice(-1);
  const declaring = declarations(question.name).filter(({ name, notice }) => name === question.name && notice !== null);
  const owners = new Set(declaring.flatMap(({ owner }) => owner ?? []));
  return owners.size === 1 ? [...owners] : [];
}

/** Of `A<B>`, only `A`, unless that is the language's own wrapper. */
function typesNamedIn({ said }: LibraryQuestion): string[] {
  const type = /\b(?:on|in) type '/.test(said) ? missingIn({ type: "", message: said })?.holder : undefined;
  const bare = type?.replace(/\b(?:Partial|Readonly|Required)</g, "").replace(/[<{].*/, "");
  return bare?.match(/[A-Z][\w$]*/g) ?? [];
}

/** With those that the types inherit. */
function membersOf(types: readonly string[], declarations: Declarations): Declared[] {
  const reached = new Set(types);
  const members: Declared[] = [];
  for (const type of reached) {
    const declared = declarations(type);
    members.push(...declared.filter(({ owner, name }) => owner === type && !/^(?:_|constructor$)/.test(name)));
    const bases = declared.filter(({ name, parameters }) => name === type && !parameters);
    if (reached.size < MOST_TYPES) for (const base of bases.flatMap(({ refersTo }) => refersTo)) reached.add(base);
  }
  return members;
}
