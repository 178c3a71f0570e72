import type { Category, Frame, Identity, LanguageName } from "../failure.ts";
import type { TestCounts } from "../verdict.ts";
import type { Workspace } from "./workspace.ts";

/** An error as a tool printed it, before the evaluator has placed it in a project. */
export interface PrintedError {
  type: string;
  message: string;
  /** Outermost first. `own` is the language's guess from the path alone. */
  frames: Frame[];
  test: string | null;
  /** The lines that report it. */
  output: string;
}

export interface Classification {
  category: Category;
  identity: Identity;
  /** A remedy specific to this error, where the rule knows one. */
  suggestion?: string;
}

/** How to run a program's tests. */
export interface TestSetup {
  command: string[];
  /** Helper files that the command needs beside the tests. */
  files: Record<string, string>;
}

/** All that differs between languages. Roles ask this and never branch on a name. */
export interface Language {
  readonly name: LanguageName;
  /** With the dot. The first is the one that `run` gives a new program. */
  readonly extensions: readonly [string, ...string[]];

  /** Every error in the output, in order. Never throws, whatever the text. */
  readErrors(output: string): PrintedError[];
  /** Undefined if the output holds no summary of a runner that this language knows. */
  readCounts(output: string): TestCounts | undefined;
  classify(error: PrintedError): Classification;

  /** The project's files that this one imports. */
  importsOf(path: string, workspace: Workspace): string[];
  /** Whether this line defines the name. */
  defines(line: string, name: string): boolean;
  isTest(path: string): boolean;
  /** Whether this change of a file would alter which tests run, or how. Undefined text is an absent file. */
  altersRunner(path: string, before: string | undefined, after: string | undefined): boolean;

  runCommand(program: string): string[];
  testSetup(path: string, text: string): TestSetup;
  /** The planner's assertions as a test file that imports the program. */
  generatedTests(program: string, assertions: string): { path: string; text: string };
  /** One line in the form that the planner's assertions should take. */
  readonly assertionExample: string;
}

export function languageOfFile(languages: readonly Language[], path: string): Language | undefined {
  return languages.find(({ extensions }) => extensions.some((extension) => path.endsWith(extension)));
}
