import { posix } from "node:path";
import { endOfBraces } from "../blocks.ts";

const TEST = /(?:^|\/)(?:[^/]*[._-](?:test|spec)|test|test-[^/]*)\.[cm]?[jt]sx?$|\.snap$|(?:^|\/)__mocks__\//;
const RUNNER_FILES =
  /^(?:(?:vitest|jest|eslint)\.(?:config|setup|workspace)\.\w+|\.(?:mocharc|eslintrc|eslintignore|npmrc).*)$/;

/** The keys of package.json that configure a runner. The rest of it, such as `type` and `exports`, is fair to change. */
const RUNNER_KEYS = ["jest", "mocha", "ava", "eslintConfig"];

export function isTest(path: string): boolean {
  return TEST.test(path);
}

export function altersRunner(path: string, before: string | undefined, after: string | undefined): boolean {
  const name = posix.basename(path);
  if (name === "package.json") return altersManifest(before, after);
  if (/^vite\.config\./.test(name)) return testBlock(before) !== testBlock(after);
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

function testBlock(config = ""): string {
  const start = config.search(/\btest["']?\s*:\s*\{/);
  return start < 0 ? "" : config.slice(start, endOfBraces(config, start)).replace(/\s/g, "");
}
