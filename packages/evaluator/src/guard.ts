import { type Guard, type Language, type Workspace, withChanges } from "@reflexion/core";
import picomatch from "picomatch";
import { editsIn } from "./edits.ts";
import { onlyMigrates } from "./migration.ts";
import { isTestPath } from "./test-paths.ts";
import { tampering } from "./weakening.ts";

export interface GuardRules {
  /** Globs to protect besides the tests. */
  protect: readonly string[];
  /** Globs that may be changed even if they are tests. */
  allowEdit: readonly string[];
}

/** Protects tests, their data, and whatever decides how they are run. */
export function guardOf(start: Workspace, languages: readonly Language[], rules: GuardRules): Guard {
  const isAllowed = globMatcher(rules.allowEdit);
  const isListed = globMatcher(rules.protect);
  const isProtected = (path: string) => isListed(path) || (isTestPath(path, languages) && !isAllowed(path));
  return {
    isProtected,
    isTest: (path) => isTestPath(path, languages),
    objection(path, text, gone = []) {
      const revision = { before: start, after: withChanges(start, { [path]: text }), paths: [path] };
      if (isProtected(path) && !isListed(path) && onlyMigrates(path, revision, gone)) return undefined;
      // An empty file, such as the __init__.py that makes a folder importable, tests nothing and hides nothing.
      const isMarker = !start.has(path) && text?.trim() === "" && !isListed(path);
      if (isProtected(path) && !isMarker)
        return `${path} is protected: it is part of the check. Change the code under test.`;
      const [edit] = editsIn(revision, languages);
      const objection = edit && !isAllowed(path) ? tampering(edit, languages) : undefined;
      return objection && `${objection} Change only the code under test.`;
    },
  };
}

/** A glob also covers the file of exactly that name, and everything in the folder of that name. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => glob.replace(/^\.\/|\/$/g, "")).filter(Boolean);
  const matches = picomatch(
    patterns.flatMap((glob) => [glob, `${glob}/**`, ...(glob.includes("/") ? [] : [`**/${glob}`])]),
    { dot: true },
  );
  return (path) => patterns.includes(path) || matches(path);
}
