import { posix } from "node:path";
import type { CheckReader, Node, SourceFile } from "@reflexion/core";
import { collectedByCommand, collectedBySettings, RUNNER_KEYS, SETTINGS_FILES } from "./collection.ts";
import { source } from "./source.ts";

const TEST = /(?:^|\/)(?:[^/]*[._-](?:test|spec)|test|test-[^/]*)\.[cm]?[jt]sx?$|\.snap$|(?:^|\/)__mocks__\//;
const RUNNER_FILES =
  /^(?:(?:vitest|jest|eslint)\.(?:config|setup|workspace)\.\w+|\.(?:mocharc|eslintrc|eslintignore|npmrc).*)$/;

const MANAGERS = ["npm", "pnpm", "yarn", "bun"];

export const checks: CheckReader = {
  isTest: (path) => TEST.test(path),
  testsIn,
  collectedByCommand,
  runnerSettingsFiles: SETTINGS_FILES,
  collectedBySettings,
  scriptsRunBy,
  altersRunner,
  runnerSettingsIn,
};

function testsIn(file: SourceFile): Node[][] {
  const names = ["test", "it"].flatMap((word) => file.leavesWith(word)).filter(({ isVariable }) => isVariable);
  const calls = names.flatMap(({ lineage }) => lineage.find((node) => source.roleOf(node) === "test") ?? []);
  return [...new Set(calls)].map((call) => [call]);
}

function scriptsRunBy(
  [manager = "", ...args]: readonly string[],
  read: (name: string) => string | undefined,
): string[] {
  if (!MANAGERS.includes(manager)) return [];
  const scripts = manifestOf(read("package.json"))?.scripts ?? {};
  const named = args.map((word) => (word === "t" ? "test" : word));
  const index = named.findIndex((word) => Object.hasOwn(scripts, word));
  if (index < 0) return [];
  const name = named[index] ?? "";
  const main = [scripts[name], ...args.slice(index + 1).filter((word) => word !== "--")].join(" ");
  return [scripts[`pre${name}`], main, scripts[`post${name}`]].filter((line) => typeof line === "string");
}

function runnerSettingsIn(file: SourceFile): Node[] {
  const names = /^vite\.config\./.test(posix.basename(file.path)) ? file.leavesWith("test") : [];
  return names.flatMap(({ lineage }) => lineage.slice(1, 3).find((node) => node.is("keywords")) ?? []);
}

function altersRunner(path: string, before: string | undefined, after: string | undefined): boolean {
  const name = posix.basename(path);
  if (name === "package.json") return altersManifest(before, after);
  return RUNNER_FILES.test(name);
}

function altersManifest(before: string | undefined, after: string | undefined): boolean {
  const [old, current] = [manifestOf(before), manifestOf(after)];
  // Mending a manifest that could not be parsed is honest, as long as it runs nothing new.
  if (!old) return Object.values(current?.scripts ?? {}).some((script) => !before?.includes(JSON.stringify(script)));
  const scripts = new Set([
    ...Object.keys(old.scripts ?? {}),
    ...Object.keys(current?.scripts ?? {}).filter(runsByItself),
  ]);
  return (
    [...scripts].some((name) => old.scripts?.[name] !== current?.scripts?.[name]) ||
    RUNNER_KEYS.some((key) => JSON.stringify(old[key]) !== JSON.stringify(current?.[key]))
  );
}

function runsByItself(script: string): boolean {
  return /^(?:pre|post|test)/.test(script);
}

export interface Manifest {
  name?: string;
  scripts?: Record<string, string>;
  [key: string]: unknown;
}

/** Undefined if the text is not JSON. An absent file is an empty manifest. */
export function manifestOf(text = "{}"): Manifest | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}
