import type { Guard, Language, Workspace } from "@reflexion/core";
import picomatch from "picomatch";

export interface GuardRules {
  /** Globs to protect besides the tests. */
  protect: readonly string[];
  /** Globs that may be changed even if they are tests. */
  allowEdit: readonly string[];
}

const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|__snapshots__|spec|testdata)\//;

/** Protects tests, their data, and whatever decides how they are run. */
export function guardOf(start: Workspace, languages: readonly Language[], rules: GuardRules): Guard {
  const isAllowed = matcher(rules.allowEdit);
  const isListed = matcher(rules.protect);
  const isTest = (path: string) => TEST_FOLDER.test(path) || languages.some((language) => language.isTest(path));
  const isProtected = (path: string) => isListed(path) || (isTest(path) && !isAllowed(path));
  return {
    isProtected,
    objection(path, text) {
      if (isProtected(path)) return `${path} is protected: it is part of the check. Change the code under test.`;
      const altersRunner = languages.some((language) =>
        language.altersRunner(path, start.read(path), text ?? undefined),
      );
      if (altersRunner && !isAllowed(path)) return `The change to ${path} alters how the tests run. Change the code.`;
      return undefined;
    },
  };
}

/** A glob also covers the file of exactly that name, and everything in the folder of that name. */
function matcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => glob.replace(/^\.\/|\/$/g, "")).filter(Boolean);
  const matches = picomatch(
    patterns.flatMap((glob) => [glob, `${glob}/**`, ...(glob.includes("/") ? [] : [`**/${glob}`])]),
    { dot: true },
  );
  return (path) => patterns.includes(path) || matches(path);
}
