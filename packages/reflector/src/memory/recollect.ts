import type { Failure, Libraries, Match, Recollection } from "@reflexion/core";
import type { Found } from "@reflexion/vault";
import { withoutSurroundings } from "../leaving.ts";
import { librariesOf } from "../libraries.ts";
import { type Asker, mayLearnFrom } from "./asker.ts";

/** What the vault knows about a failure, and why each lesson bears on it. It stores nothing. */
export function recollect(failure: Failure, asker: Asker): Recollection {
  const { vault, projectId, site } = asker;
  const found = vault.lessons.matching(failure, projectId).filter(({ teacher }) => mayLearnFrom(teacher, asker));
  const hasLibraries = found.some(({ lesson }) => Object.keys(lesson.libraries).length > 0);
  const here = hasLibraries ? librariesOf(failure, site) : {};
  const tried = vault.failures.triedInVain(failure, projectId).filter(({ teacher }) => mayLearnFrom(teacher, asker));
  return {
    matches: found.map((each) => matchOf(asSeenFrom(projectId, each), here)),
    tried: tried.map(({ words }) => words),
  };
}

/** All that any of them would be told. A lesson is given as the first of them to know it sees it. */
export function recollectAmong(failure: Failure, askers: readonly Asker[]): Recollection {
  const each = askers.map((asker) => recollect(failure, asker));
  const all = each.flatMap(({ matches }) => matches);
  const matches = all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
  return {
    matches: matches.sort((a, b) => b.score - a.score),
    tried: [...new Set(each.flatMap(({ tried }) => tried))],
  };
}

function asSeenFrom(projectId: string | null, found: Found): Found {
  const isWhole = found.lesson.origin === "starter" || found.teacher?.id === projectId;
  return isWhole ? found : { ...found, lesson: withoutSurroundings(found.lesson) };
}

function matchOf(found: Found, here: Libraries): Match {
  const { id, cause, advice, diff, origin, related, project, libraries } = found.lesson;
  const versions = Object.entries(libraries).flatMap(([name, learned]) => {
    const installed = Object.hasOwn(here, name) ? here[name] : undefined;
    return installed && installed !== learned ? [{ name, learned, here: installed }] : [];
  });
  const reason = [likenessOf(found), sourceOf(found), recordOf(found), librariesIn(libraries, here)]
    .filter(Boolean)
    .join(" ");
  return { id, score: found.score, reason, cause, advice, diff, origin, related, project, libraries, versions };
}

function likenessOf({ isExact, lesson: { failure } }: Found): string {
  if (!isExact) return `Nearly the same wording as its ${failure.type}: "${failure.signature}".`;
  if (failure.identity === "symptom") return `The same ${failure.type} in the same place in this project.`;
  if (failure.language === null) return "The same text.";
  return `The same ${failure.type}, ${failure.identity === "names" ? "about the same names" : "in the same words"}.`;
}

function sourceOf({ lesson: { origin, project, trusted } }: Found): string {
  if (origin === "verified") return `Its fix was seen to pass in ${project}.`;
  if (origin === "starter") return "A starter lesson.";
  const source = origin === "imported" ? `Imported${project ? ` from ${project}` : ""}` : "Reported";
  return trusted ? `${source}, and trusted.` : `${source}, and not confirmed here.`;
}

function recordOf({ lesson: { record } }: Found): string {
  if (record.helped + record.failed === 0) return "";
  const spread = record.projects > 1 ? `, and has worked in ${record.projects} projects` : "";
  return `It helped ${record.helped} of ${record.helped + record.failed} times${spread}.`;
}

function librariesIn(learned: Libraries, here: Libraries): string {
  const each = Object.entries(learned).map(([name, version]) => {
    if (!Object.hasOwn(here, name)) return `${name} ${version}`;
    return `${name} ${version} (${here[name] === version ? "as here" : `${here[name]} here`})`;
  });
  return each.length > 0 ? `Learned with ${each.join(", ")}.` : "";
}
