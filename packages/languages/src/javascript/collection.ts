// Which files JavaScript's runners collect, by their command lines and their settings.

import { posix } from "node:path";
import type { Codebase, Collection, Node } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import { valuesOf } from "../settings.ts";

/** The keys of package.json that configure a runner. The rest of it, such as `type` and `exports`, is fair to change. */
export const RUNNER_KEYS = ["jest", "mocha", "ava", "eslintConfig"];

const RUNNER = /^(?:jest|vitest|_?mocha|ava|tap|tape|uvu|jasmine|playwright|--test)(?:\.m?js)?$/;
export const SETTINGS_FILES = /^(?:(?:jest|vitest|vite|ava|playwright)\.config\.\w+|\.mocharc\.\w+|package\.json)$/;
const GLOBS =
  /^(?:(?:jest|mocha|ava|test)\.)?(?:testMatch|spec|files?|setupFiles(?:AfterEnv)?|globalSetup)$|^test\.include$/;

/** A string in a settings file, with the keys that lead to it. */
type Setting = [keys: string, value: string];

export function collectedByCommand(words: readonly string[]): Collection | undefined {
  if (!words.some((word) => RUNNER.test(posix.basename(word)))) return undefined;
  const named = valuesOf(words, ["--spec", "--file", "--testMatch", "--config"]);
  return { globs: [...named, ...words.filter((word) => word.includes("*"))] };
}

export function collectedBySettings(path: string, project: Codebase): Collection | undefined {
  // The `files` of a package are what it publishes.
  const isRunners = ([keys]: Setting) => !path.endsWith("package.json") || /^(?:jest|mocha|ava)\./.test(keys);
  const settings = settingsOf(path, project).filter(isRunners);
  const under = (pattern: RegExp) => settings.filter(([keys]) => pattern.test(keys)).map(([, value]) => value);
  const globs = under(GLOBS).map((glob) => glob.replace("<rootDir>/", "./"));
  return {
    globs: globs.filter((glob) => !glob.startsWith("!") && /[.*]/.test(posix.basename(glob))),
    expressions: under(/\btestRegex$/).flatMap((text) => attempt(() => [new RegExp(text)], [])),
    folders: [...globs, ...under(/\b(?:roots|testDir)$/).map((folder) => folder.replace("<rootDir>", "."))],
  };
}

function settingsOf(path: string, project: Codebase): Setting[] {
  const file = project.source(path);
  if (file)
    return file.findAll(["string"]).map((node) => [keysAbove(node), node.text.slice(1, -1).replaceAll("\\\\", "\\")]);
  const text = project.workspace.read(path) ?? "";
  return /\.ya?ml$/.test(path)
    ? specInYaml(text)
    : flattened(
        attempt(() => JSON.parse(text), {}),
        [],
      );
}

function keysAbove({ lineage }: Node): string {
  const pairs = lineage.filter((node) => node.is("keywords")).reverse();
  return pairs.map((pair) => pair.leaves()[0]?.text).join(".");
}

function flattened(value: unknown, keys: readonly string[]): Setting[] {
  if (typeof value === "string") return [[keys.join("."), value]];
  if (Array.isArray(value)) return value.flatMap((item) => flattened(item, keys));
  return Object.entries(value ?? {}).flatMap(([key, inner]) => flattened(inner, [...keys, key]));
}

function specInYaml(text: string): Setting[] {
  const [, list = ""] = /^spec:(.*(?:\n[ \t]*- .*)*)/m.exec(text) ?? [];
  const globs = list.split(/[\s"'[\]]+/).map((glob) => glob.replace(/^-$|,$/, ""));
  return globs.filter(Boolean).map((glob) => ["spec", glob]);
}
