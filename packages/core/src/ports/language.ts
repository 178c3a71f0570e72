import type { Failure, LanguageName } from "../failure.ts";
import type { Ecosystem } from "./ecosystem.ts";
import type { AsksLibraries } from "./library.ts";
import type { OutputReader } from "./output.ts";
import type { Dialect } from "./syntax.ts";

/** All that differs between languages. Roles ask this and never branch on a name. */
export interface Language extends OutputReader, SourceReader, Toolchain, Ecosystem, AsksLibraries {
  readonly name: LanguageName;
  /** With the dot. The first is the one that `run` gives a new program. */
  readonly extensions: readonly [string, ...string[]];
}

/** Reads a project's files. */
export interface SourceReader {
  readonly dialect: Dialect;
  isTest(path: string): boolean;
  /** The tests that live inside a source file, each as text that changes only if the test does. */
  inlineTests(text: string, failures: readonly Failure[]): string[];
  /** Whether this change of a file would alter which tests run, or how. Undefined text is an absent file. */
  altersRunner(path: string, before: string | undefined, after: string | undefined): boolean;
  /** The handlers that would meet an error raised on this line, counted from 0. */
  handlersAround(lines: readonly string[], index: number): Handler[];
  readonly statements: Statements;
  /** What would hide this failure from the tool that reported it, such as `@ts-ignore`. */
  suppressionOf(failure: Failure): RegExp | undefined;
}

/** Runs programs and their tests. */
export interface Toolchain {
  runSetup(program: string): Setup;
  testSetup(path: string, text: string, program: string): Setup;
  /** The planner's assertions as a test file that imports the program. */
  generatedTests(program: string, assertions: string): { path: string; text: string };
  /** Whether tests can reach a program's names with no `export` or `package` line in it. */
  readonly exportsEveryName?: boolean;
  /** One line in the form that the planner's assertions should take. */
  readonly assertionExample: string;
  /** One assertion, on one line, that these two expressions are equal. */
  assertEqual(actual: string, expected: string): string;
  /** The same command, made to print its counts if its runner would not. */
  countingCommand?(command: readonly string[]): string[] | undefined;
}

/** A `catch`, or its like. */
export interface Handler {
  /** The types that it names. `untyped` is everything, in a language that has no narrower form. */
  catches: string[] | "everything" | "untyped";
  body: string[];
}

/** Patterns that each tell one kind of statement, on one trimmed line. */
export interface Statements {
  /** Does nothing: a comment, a bracket, `pass`, a return of nothing. */
  inert: RegExp;
  prints: RegExp;
  imports: RegExp;
  raises: RegExp;
  asserts: RegExp;
  declaresTest: RegExp;
  skipsTest: RegExp;
  /** Ends the process with success. */
  exits: RegExp;
}

/** How to run a program or its tests. */
export interface Setup {
  command: string[];
  /** Helper files that the command needs. They are laid over the others, and belong to no candidate. */
  files: Record<string, string>;
}

export function languageOfFile(languages: readonly Language[], path: string): Language | undefined {
  return languages.find(({ extensions }) => extensions.some((extension) => path.endsWith(extension)));
}
