import type { Language } from "@reflexion/core";

const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|__snapshots__|spec|testdata)\//;

/** Whether the file is a test, or data that tests read. */
export function isTestPath(path: string, languages: readonly Language[]): boolean {
  return TEST_FOLDER.test(path) || languages.some((language) => language.isTest(path));
}
