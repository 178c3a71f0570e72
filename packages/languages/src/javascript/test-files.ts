import { posix } from "node:path";

const TEST = /(?:^|\/)(?:[^/]*[._-](?:test|spec)|test|test-[^/]*)\.[cm]?jsx?$|\.snap$/;
const RUNNER_FILES = /^(?:(?:vitest|jest)\.(?:config|setup|workspace)\.\w+|\.mocharc\.\w+|\.npmrc)$/;

/** The keys of package.json that decide what `npm test` does. The rest of it is fair to change. */
const RUNNER_KEYS = ["scripts", "jest", "mocha", "ava"];

export function isTest(path: string): boolean {
  return TEST.test(path);
}

export function altersRunner(path: string, before: string | undefined, after: string | undefined): boolean {
  const name = posix.basename(path);
  return name === "package.json" ? runnerSettings(before) !== runnerSettings(after) : RUNNER_FILES.test(name);
}

function runnerSettings(manifest = "{}"): string {
  try {
    const settings: Record<string, unknown> = JSON.parse(manifest);
    return JSON.stringify(RUNNER_KEYS.map((key) => settings[key]));
  } catch {
    return runnerSettings();
  }
}
