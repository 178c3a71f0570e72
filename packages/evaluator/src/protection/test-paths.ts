import type { Language } from "@reflexion/core";

/** An underscore before a folder's name keeps Go's tools out of it. */
const TEST_FOLDER = /(?:^|\/)(?:_?tests?|__tests__|__snapshots__|spec|testdata)\//;

/** Whether the file is a test, or data that tests read. */
export function isTestPath(path: string, languages: readonly Language[]): boolean {
  return TEST_FOLDER.test(path) || languages.some((language) => language.isTest(path));
}
