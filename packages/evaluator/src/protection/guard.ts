import { type Guard, type Language, type Workspace, withChanges } from "@reflexion/core";
import picomatch from "picomatch";
import { type Edit, editsIn } from "../edits.ts";
import { type CheckFiles, checkFilesOf, type Invocation } from "./check-files.ts";
import { changedExpectation } from "./expectations.ts";
import { goneWords, onlyMigrates } from "./migration.ts";
import { triesOtherCode } from "./test-sources.ts";
import { changedExample, tampering } from "./weakening.ts";

export interface GuardRules extends Invocation {
  /** Globs to protect besides the tests. */
  protect: readonly string[];
  /** Globs that may be changed even if they are tests. */
  allowEdit: readonly string[];
}

/** Protects tests, their data, and whatever decides how they are run. */
export function guardOf(start: Workspace, languages: readonly Language[], rules: GuardRules): Guard {
  const isAllowed = globMatcher(rules.allowEdit);
  const isListed = globMatcher(rules.protect);
  // A command that passes already needs no guard, so the project is not read until it is asked about.
  let known: CheckFiles | undefined;
  function check(): CheckFiles {
    known ??= checkFilesOf(start, languages, rules);
    return known;
  }

  function weakening(edit: Edit, gone: readonly string[]): string | undefined {
    const { old, path } = edit;
    return (
      tampering(edit, languages, goneWords(gone)) ??
      (check().runsExamples ? changedExample(edit) : undefined) ??
      (old && check().isScript(path) && triesOtherCode(old) ? changedExpectation(edit, true) : undefined)
    );
  }

  return {
    isProtected: (path) => isListed(path) || (!isAllowed(path) && check().has(path)),
    isTest: (path) => check().has(path),
    objection(path, text, gone = [], others = {}) {
      const refusal = `${path} is protected: it is part of the check. Change the code under test.`;
      if (isListed(path)) return refusal;
      if (isAllowed(path)) return undefined;
      const revision = { before: start, after: withChanges(start, { ...others, [path]: text }), paths: [path] };
      const [edit] = editsIn(revision, languages);
      if (check().has(path))
        return edit && (isHarmless(edit, start) || onlyMigrates(edit, goneWords(gone))) ? undefined : refusal;
      const objection = edit && weakening(edit, gone);
      return objection && `${objection} Change only the code under test.`;
    },
  };
}

/**
 * A new empty source file, such as the __init__.py that makes a folder importable, tests nothing and hides nothing.
 * Nor does the last newline of source. In data, either may be the very thing that is compared.
 */
function isHarmless({ path, language, before, after }: Edit, start: Workspace): boolean {
  if (!language || after === undefined) return false;
  return start.has(path) ? before?.trimEnd() === after.trimEnd() : after.trim() === "";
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
