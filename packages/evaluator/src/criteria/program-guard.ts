import { posix } from "node:path";
import { type Guard, languageOfFile } from "@reflexion/core";
import { isTestPath } from "../protection/test-paths.ts";
import type { Subject } from "./criterion.ts";

/**
 * A new program may be a package: code, documents, manifests, and data in a folder. Any other file could be a way round
 * the check, such as a test, a runner's settings, or the very output that the program should have made.
 * `given` are the user's own files: the check's, and the inputs.
 */
export function programGuard({ language, target, isDocument }: Subject, given: readonly string[]): Guard {
  const taken = new Set([...given, ...Object.keys(language.runSetup(target).files)]);
  const inputFolders = new Set(given.map((path) => posix.dirname(path)));
  const isTest = (path: string) => path !== target && isTestPath(path, [language]);

  function isPart(path: string): boolean {
    const isHidden = path.split("/").some((name) => name.startsWith(".") || name === "node_modules");
    if (isDocument || taken.has(path) || isHidden || isTest(path)) return false;
    if (languageOfFile([language], path) || /^readme\b/i.test(path)) return true;
    const { lists, settings } = language.manifests;
    return path.includes("/")
      ? !inputFolders.has(posix.dirname(path))
      : [lists, settings].some((names) => names?.test(path));
  }

  const isProtected = (path: string) => path !== target && !isPart(path);
  return {
    isProtected,
    isTest,
    objection(path, text) {
      if (path === target) return text === null ? `${target} cannot be deleted.` : undefined;
      if (isProtected(path))
        return `${path} is protected. Write only ${isDocument ? target : "the program's own files"}.`;
      const altersRunner = language.altersRunner(path, undefined, text ?? undefined);
      return altersRunner ? `${path} would change how the check is run. Leave that out.` : undefined;
    },
  };
}
