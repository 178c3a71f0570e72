// What a namesake is worth. Large libraries use one short word for many things, so a name alone proves little.

import type { Home } from "@reflexion/core";
import { startsWith } from "@reflexion/syntax";
import type { Finding } from "./cure.ts";
import { wordsOf } from "./likeness.ts";

const SHORTEST_TELLING_WORD = 8;
/** A name that the language's own library has in more places than this is just a word. */
const MOST_STANDARD_HOMES = 2;

export interface Homes {
  /** The one place where it can only have gone. */
  certain: Home | undefined;
  /** Likeliest first. */
  likely: Home[];
  /** In the language's own library. A like name in the old place is better evidence than these. */
  remote: Home[];
}

export function homesIn(finding: Finding): Homes {
  const homes = finding.answer.homes.filter(({ isVariant, lacks }) => !isVariant && lacks.length === 0);
  const certain = certainAmong(homes, finding);
  const others = homes.filter((home) => home !== certain);
  const standard = others.filter(({ place }) => place === "standard");
  // What a library once offered at its top, and another has too, it had mostly taken from there.
  const isLent = ({ place }: Home) => Number(place === "dependency" && finding.use.path?.length === 2);
  return {
    certain,
    likely: others.filter((home) => !standard.includes(home)).sort((a, b) => isLent(b) - isLent(a)),
    remote: standard
      .filter(({ isBorrowed }) => isBorrowed || standard.length <= MOST_STANDARD_HOMES)
      .sort((a, b) => Number(b.isBorrowed) - Number(a.isBorrowed)),
  };
}

function certainAmong(homes: readonly Home[], { use: { path, question }, answer }: Finding): Home | undefined {
  // A method and a function of one name seldom do quite the same.
  if (!path || answer.holder?.form === "class") return undefined;
  const holder = path.slice(0, -1);
  const own = homes.filter(({ place }) => place === "library" || place === "holder");
  if (own.length === 0) return onlyOf(homes.filter(isTakenWhole));

  const beneath = own.filter((home) => holder.length > 1 && startsWith(home.path, holder));
  if (beneath.length === 1) return beneath[0];
  const hasRival = homes.some(({ place, isBorrowed }) => place === "dependency" || isBorrowed);
  const home = hasRival ? undefined : onlyOf(own);
  if (!home) return undefined;
  const module = question.kind === "module" ? home.path : home.path.slice(0, -1);
  // A library's top is near to all of it, also where a path does not show that.
  const isAbove = (upper: string[], lower: string[]) =>
    startsWith(lower, upper) || upper.join() === answer.library.name;
  const isNear = isAbove(holder, module) || isAbove(module, holder);
  return isNear || [question.name, ...question.members].some(isTelling) ? home : undefined;
}

/** A module, or another library's type, that the library itself still uses under that name. It may have wrapped a function. */
function isTakenWhole({ isBorrowed, form, place, path }: Home): boolean {
  return isBorrowed && (form === "module" ? path.length === 1 : form === "class" && place === "dependency");
}

function isTelling(name: string): boolean {
  return wordsOf(name).length > 1 || name.length >= SHORTEST_TELLING_WORD;
}

function onlyOf(homes: readonly Home[]): Home | undefined {
  return homes.length === 1 ? homes[0] : undefined;
}
