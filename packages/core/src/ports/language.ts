import type { Failure, LanguageName } from "../failure.ts";
import type { Ecosystem } from "./ecosystem.ts";
import type { AsksLibraries } from "./library.ts";
import type { OutputReader } from "./output.ts";
import type { Codebase, Dialect, Node, SourceFile } from "./syntax.ts";

/** All that differs between languages. Roles ask this and never branch on a name. */
export interface Language extends OutputReader, SourceReader, CheckReader, Toolchain, Ecosystem, AsksLibraries {
  readonly name: LanguageName;
  /** With the dot. The first is the one that `run` gives a new program. */
  readonly extensions: readonly [string, ...string[]];
}

/** Says what the parts of a project's source do. */
export interface SourceReader {
  readonly dialect: Dialect;
  roleOf(node: Node): NodeRole | undefined;
  /** Whether a statement does nothing, as `pass`, a lone string or a return of nothing does. */
  isInert(statement: Node): boolean;
  /** The handlers that would meet an error raised by this statement. */
  handlersAround(statement: Node): Handler[];
  /** What would hide this failure from the tool that reported it. The same object for the same tool. */
  suppressionOf(failure: Failure): Suppression | undefined;
  /** Whether this code keeps warnings from being printed. */
  mutesWarnings?(node: Node): boolean;
  /** Whether running the file as a program runs this statement's body, as it does a `main`. */
  isEntered(statement: Node): boolean;
  /** The built-in names that an earlier version of the language had. */
  readonly formerBuiltIns?: ReadonlySet<string>;
}

/** Says which of a project's files, and which parts of them, are its check. */
export interface CheckReader {
  /** Whether a runner takes this file for a test by default. */
  isTest(path: string): boolean;
  /** The tests in a file, each with whatever else decides that it runs. */
  testsIn(file: SourceFile): Node[][];
  /** Whether it is usual for tests to share a file with the code that they test. */
  readonly keepsTestsInSource?: boolean;
  /** The examples in a file's documentation, each as text that changes only if the example does. */
  examplesIn?(file: SourceFile): string[];
  /** Whether a document holds examples that a runner could run. */
  holdsExamples?(document: string): boolean;
  /** Whether this failure shows that the check runs those examples. */
  isOfExample?(failure: Failure): boolean;
  /** What a command collects. Undefined unless it starts one of this language's runners. */
  collectedByCommand?(words: readonly string[]): Collection | undefined;
  /** The names of the files that may hold a runner's settings. */
  runnerSettingsFiles?: RegExp;
  /** What such a file has a runner collect, from the file's folder. */
  collectedBySettings?(path: string, project: Codebase): Collection | undefined;
  /** The shell lines that a package manager runs for this command. `read` reads a file of the command's folder. */
  scriptsRunBy?(words: readonly string[], read: (name: string) => string | undefined): string[];
  /** Whether this change of a file would alter which tests run, or how. Undefined text is an absent file. */
  altersRunner(path: string, before: string | undefined, after: string | undefined): boolean;
  /** A runner's settings, in a source file that holds others too. */
  runnerSettingsIn?(file: SourceFile): Node[];
}

export interface Collection {
  /** Of the tests, and of the files that set them up. One with no slash matches in any folder. */
  globs: string[];
  expressions?: RegExp[];
  /** Where tests are looked for. These may hold the program too. */
  folders?: string[];
  runsExamples?: boolean;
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
  /** The name that it gives the error. */
  error?: string;
  body: Node[];
}

/**
 * What one node does. A `raise` includes ending the process with a failure, and an `exit` ends it with success.
 * A `jump` leaves its block, as `return` does. A `test` declares one, and a `skip` keeps one from counting.
 */
export type NodeRole = "print" | "raise" | "exit" | "jump" | "assertion" | "test" | "skip";

/** Comments such as `@ts-ignore`, and code such as `as any`. */
export interface Suppression {
  comment?: RegExp;
  code?(node: Node): boolean;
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
