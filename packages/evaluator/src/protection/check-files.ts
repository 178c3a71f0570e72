import { posix } from "node:path";
import { type Language, languageOfFile, type SourceFile, type Workspace } from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import { holds } from "../statements.ts";
import { collectedBy } from "./collected.ts";
import { callsOf, isComparison, isShellScript } from "./commands.ts";
import { dataOf } from "./data.ts";
import { isTestPath } from "./test-paths.ts";
import { holdsOnlyTests, isHelperOfTests, testsImportedCode, triesOtherCode } from "./test-sources.ts";

const CHECK_WORD =
  /^(?:checks?|verify|verification|(?:self|smoke)?tests?|specs?|smoke|asserts?|e2e|grade|accept(?:ance)?)$/;

/** Which of a project's files make up its check. */
export interface CheckFiles {
  /** Whether the whole file does: a test, a script that judges the program, or the data of either. */
  has(path: string): boolean;
  /** Whether the command runs this source file, other than through a test runner. */
  isScript(path: string): boolean;
  runsExamples: boolean;
}

/** A command, and the folder of the project that it runs in. */
export interface Invocation {
  command?: readonly string[];
  cwd?: string;
}

export function checkFilesOf(
  workspace: Workspace,
  languages: readonly Language[],
  { command = [], cwd = "" }: Invocation = {},
): CheckFiles {
  const calls = callsOf(command, cwd, workspace, languages);
  const collected = collectedBy(calls, workspace, languages);
  const named = new Set(calls.flatMap(({ files }) => files));
  const isProgram = (path: string) => languageOfFile(languages, path) !== undefined || isShellScript(path, workspace);

  const isManifest = (path: string) =>
    languages.some(({ manifests }) =>
      [manifests.lists, manifests.settings].some((names) => names?.test(posix.basename(path))),
    );

  const isTest = remembering((path): boolean => {
    if (isTestPath(path, languages) || collected.isTest(path)) return true;
    if (isShellScript(path, workspace)) return named.has(path) && isJudgingScript(path);
    const file = codebaseOf(workspace).source(path);
    // A document that a runner is given holds examples.
    return file ? isTestSource(file) : collected.isNamed(path) && !isProgram(path) && !isManifest(path);
  });

  function isTestSource(file: SourceFile): boolean {
    const { path, root } = file;
    if (holdsOnlyTests(file) || (collected.isSearched(path) && testsImportedCode(file))) return true;
    if (!named.has(path) || !isCalledACheck(path) || !triesOtherCode(file)) return false;
    return holds(root, "assertion") || holds(root, "raise");
  }

  function isJudgingScript(script: string): boolean {
    const own = calls.filter((call) => call.script === script);
    const others = own.flatMap(({ files }) => files).filter((path) => path !== script);
    if (isCalledACheck(script)) return others.length > 0 || own.some(isComparison);
    return others.some(isProgram) && own.some(isComparison);
  }

  const isData = dataOf({ workspace, calls, isTest, isProgram });
  function isSupport(path: string): boolean {
    const file = codebaseOf(workspace).source(path);
    return (file !== undefined && isHelperOfTests(file, isTest)) || isData(path);
  }
  return {
    has: remembering((path) => isTest(path) || isSupport(path)),
    isScript: (path) => named.has(path) && !collected.isNamed(path),
    runsExamples: collected.runsExamples,
  };
}

function isCalledACheck(path: string): boolean {
  const words = [posix.basename(posix.dirname(path)), ...posix.parse(path).name.split(/[^A-Za-z\d]+|(?=[A-Z][a-z])/)];
  return words.some((word) => CHECK_WORD.test(word.toLowerCase()));
}

function remembering(decide: (path: string) => boolean): (path: string) => boolean {
  const known = new Map<string, boolean>();
  return (path) => {
    const answer = known.get(path) ?? decide(path);
    known.set(path, answer);
    return answer;
  };
}
