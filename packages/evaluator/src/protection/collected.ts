import { posix } from "node:path";
import { anyOf, type Collection, type Language, type Workspace } from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import picomatch from "picomatch";
import type { Call } from "./commands.ts";

/** What the runners of a command, and of the project's settings, take for tests beyond their defaults. */
export interface Collected {
  /** By a pattern that is made for tests, such as `check_*.py`. */
  isTest(path: string): boolean;
  /** By its name, its folder, or a pattern such as `*.py`. Any of those may be the program too. */
  isSearched(path: string): boolean;
  /** By its name, or by any pattern. */
  isNamed(path: string): boolean;
  runsExamples: boolean;
}

type Placed = Collection & { base: string };

export function collectedBy(calls: readonly Call[], workspace: Workspace, languages: readonly Language[]): Collected {
  const runs = calls.flatMap((call) =>
    languages.flatMap((language) => language.collectedByCommand?.(call.words) ?? []).map((found) => ({ call, found })),
  );
  const collections: Placed[] = [
    ...runs.map(({ call, found }) => ({
      ...found,
      base: call.cwd,
      folders: [...(found.folders ?? []), ...call.words],
    })),
    ...bySettings(workspace, languages),
  ];

  const globs = collections.flatMap(({ globs, base }) => globs.map((glob) => anchored(glob, base)));
  const matchesAny = picomatch(globs, { dot: true });
  const matchesNarrow = picomatch(globs.filter(isNarrow), { dot: true });
  const expressions = collections.flatMap((collection) => collection.expressions ?? []);
  const folders = collections.flatMap(({ folders = [], base }) => folders.map((name) => posix.join(base, name, "/")));
  const named = new Set(runs.flatMap(({ call }) => call.files));
  const isNamed = (path: string) => named.has(path) || matchesAny(path);
  return {
    isTest: (path) => matchesNarrow(path) || expressions.some((expression) => expression.test(`/${path}`)),
    isSearched: (path) => isNamed(path) || folders.some((folder) => path.startsWith(folder)),
    isNamed,
    runsExamples: collections.some(({ runsExamples }) => runsExamples),
  };
}

function bySettings(workspace: Workspace, languages: readonly Language[]): Placed[] {
  // One look at each name, since a project may have very many.
  const mayHoldSettings = anyOf(...languages.flatMap(({ runnerSettingsFiles }) => runnerSettingsFiles ?? []));
  const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
  return workspace.paths
    .filter((path) => mayHoldSettings.test(nameOf(path)))
    .flatMap((path) =>
      languages
        .filter(({ runnerSettingsFiles }) => runnerSettingsFiles?.test(nameOf(path)))
        .flatMap((language) => language.collectedBySettings?.(path, codebaseOf(workspace)) ?? [])
        .map((found) => ({ ...found, base: posix.dirname(path) })),
    );
}

function anchored(glob: string, base: string): string {
  return posix.join(base, glob.includes("/") ? glob : `**/${glob}`);
}

/** Whether it asks more of a file's name than its extension. */
function isNarrow(glob: string): boolean {
  return /[a-z]/i.test(posix.basename(glob).replace(/\.[^.]*$/, ""));
}
