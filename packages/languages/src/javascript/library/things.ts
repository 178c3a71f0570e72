// Describes a package's things, from what loading it showed and what it declares.

import type { LibraryQuestion, Parameter, Thing } from "@reflexion/core";
import type { Declarations, Declared } from "./declarations.ts";
import { NODE, type Package, packageNameOf } from "./package.ts";
import { GLOBAL, memberOf, type Shape, type Survey } from "./survey.ts";

/** A question with all that is known of its package. */
export interface Subject {
  question: LibraryQuestion;
  /** The module that was asked, and the members under it. Empty for a module that is itself missing. */
  holder: string[];
  library: Package;
  declarations: Declarations;
}

export type Surveyed = Subject & { survey: Survey };

const MOST_SIGNATURES = 3;

/** Undefined if nothing is there. */
export function thingAt(path: readonly string[], subject: Surveyed): Thing | undefined {
  const [module = "", ...names] = path;
  const shape = subject.survey(path);
  const declared = module === GLOBAL ? [] : declaredAt(path, subject);
  const isType = !shape && module === subject.holder[0] && declared.some((each) => each.isType);
  if ((!shape || shape.complaint) && !isType) return undefined;
  const described = termsOf(declared);
  return {
    ...described,
    path: module === GLOBAL ? names : [...path],
    module: module === GLOBAL ? null : specifierOf(module),
    form: formOf(shape, names.length === 0),
    place: placeOf(path, subject),
    lacks: isType ? [] : subject.question.members.filter((name) => !has(shape, name)),
    isAsync: shape?.isAsync || described.isAsync,
  };
}

function has(shape: Shape | undefined, name: string): boolean {
  return (
    memberOf(shape, name) !== undefined || (shape?.form !== "value" && /^(?:bind|call|apply|prototype)$/.test(name))
  );
}

function specifierOf(module: string): string {
  return packageNameOf(module) === NODE ? `node:${module}` : module;
}

function placeOf(path: readonly string[], { holder, library }: Subject): Thing["place"] {
  const [module = GLOBAL] = path;
  if (path.length > 1 && path.slice(0, -1).join() === holder.join()) return "holder";
  return module !== GLOBAL && packageNameOf(module) === library.name ? "library" : "standard";
}

function formOf(shape: Shape | undefined, isModule: boolean): Thing["form"] {
  const form = shape?.form ?? "value";
  return isModule && form === "value" ? "module" : form;
}

/** One for each overload. A namespace that holds all of a module is no owner. */
export function declaredAt([, ...names]: readonly string[], { declarations }: Subject): Declared[] {
  const [name, owner] = names.toReversed();
  const all = name && name !== "default" ? declarations(name) : [];
  const isNamespace = (word: string) => all.some((each) => each.name === word && each.isNamespace);
  const named = all.filter((each) => each.name === name);
  const owned = named.filter((each) => each.owner === owner);
  const found = owned.length > 0 ? owned : named.filter((each) => !owner && each.owner && isNamespace(each.owner));
  return found.filter(({ file }) => file === found[0]?.file);
}

/** It is deprecated only if all its overloads are. */
export function termsOf(overloads: readonly Declared[]) {
  const [first] = overloads;
  const callable = overloads.filter(({ parameters }) => parameters);
  const signatures = callable.map(({ signature }) => signature);
  return {
    parameters: callable.length > 0 ? merged(callable.map(({ parameters }) => parameters ?? [])) : null,
    signature: signatures.slice(0, MOST_SIGNATURES).join(" or ").slice(0, 600),
    summary:
      first?.documentation
        .split(/\n\s*\n|(?:^|\n)@/)[0]
        ?.replace(/\s+/g, " ")
        .slice(0, 300) ?? "",
    notice: first && overloads.every(({ notice }) => notice !== null) ? first.notice || "It is deprecated." : null,
    isAsync: signatures.length > 0 && signatures.every((signature) => /(?:\):|=>) Promise</.test(signature)),
  };
}

/** The longest list, in which only what every overload requires is required. */
function merged(lists: readonly Parameter[][]): Parameter[] {
  const [longest = []] = lists.toSorted((a, b) => b.length - a.length);
  const isRequired = (index: number) => lists.every((list) => list[index]?.default === null);
  return longest.map((each, index) => (isRequired(index) ? each : { ...each, default: each.default ?? "undefined" }));
}
