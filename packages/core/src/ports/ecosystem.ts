import type { Libraries } from "../lesson.ts";
import type { Adviser } from "./advice.ts";
import type { Environment, Packages } from "./execution.ts";
import type { Needs } from "./needs.ts";
import type { Installed } from "./output.ts";
import type { SourceFile } from "./syntax.ts";
import type { TraceRequest, Tracer } from "./trace.ts";

/** The tools and libraries around a language. */
export interface Ecosystem {
  readonly runners: readonly Runner[];
  /** The same command as its real program would get it: a script spelled out, or a launcher taken off. */
  unwrap?(words: readonly string[], folder: string): readonly string[];
  readonly manifests: Manifests;
  readonly needs: Needs;
  /** The installed package that provides a module. It reads files, and runs nothing. */
  installed(module: string, site: Site): Installed | undefined;
  /** The versions of the toolchain, and of the libraries that a failure involves. */
  librariesIn(clues: Clues, site: Site): Libraries;
  readonly installer?: Installer;
  readonly librarySources?: LibrarySources;
  /** The lines whose indentation the compiler refuses, though the grammar takes it. */
  misindentedLines?(file: SourceFile): number[];
  /** Whether code can use this name with no import and no declaration. */
  isBuiltIn?(name: string): boolean;
  /** Loads what asks its compiler or linter for fixes. */
  adviser?(): Promise<Adviser>;
  /** What `doctor` tries. */
  readonly tools: readonly Tool[];
  /** Code that turns one of this language's safeguards off. */
  readonly loosenings: RegExp;
  /** Loads what records the lines that tests run. */
  tracer?(): Promise<{ tracer(request: TraceRequest): Tracer }>;
  /** Code that reports the values at a failure, when the interpreter loads it before the check. */
  factsProbe?(folder: string): { files: Record<string, string>; env(root: string): Record<string, string> };
}

/** How a test runner's command line chooses tests. */
export interface Runner {
  program: readonly string[];
  /** Options with a value that leave tests out. */
  filters: readonly string[];
  /** Options that cannot make a failing run pass: those that stand alone, and those that take a value. */
  display: RegExp;
  displayValues: readonly string[];
  /** An argument as a path, which contains those of the tests under it. Without this, arguments are filters. */
  targetOf?(argument: string): string;
  defaultTarget?: string;
  /** The arguments that run only these tests, and perhaps some with like names. Undefined if one cannot be named. */
  only?(tests: readonly string[], command: readonly string[]): string[] | undefined;
  /** Whether options have to come before the files. */
  optionsComeFirst?: boolean;
}

/** Each matches a file's name. */
export interface Manifests {
  /** Every line is about a dependency. */
  lists?: RegExp;
  /** They hold other settings too. */
  settings?: RegExp;
  /** Generated, and too long to quote. */
  locks: RegExp;
}

/** Where a command runs. */
export interface Site {
  directory: string;
  env: Environment;
  command?: readonly string[];
}

/** What a failure says of the libraries behind it. */
export interface Clues {
  /** Quoted in the message. */
  names: string[];
  /** Of the frames below the user's own code. */
  files: string[];
  /** The outside modules that the blamed line uses, or if it uses none by name, those that its file imports. */
  modules: { used: string[]; imported: string[] };
}

/** Finds the source of installed libraries. Its commands are for the sandbox, and name no file of the project's own. */
export interface LibrarySources {
  /** Prints the file of the module that this name is in, then the folders to search, a line each. It loads no library. */
  locate(name: readonly string[], site: Required<Site>): string[];
  /** Prints the path of a library's file, given the part that follows `installedUnder`. */
  locateFile(path: string, site: Required<Site>): string[];
  /** The start of an installed file's path, which differs between machines. */
  installedUnder: RegExp;
  /** A pattern for `grep -E` that spares the parser most of the files that do not define this word. */
  mayDefine(word: string): string;
  /** Prints what the interpreter says of a standard function that has no source file. */
  describe?(name: readonly string[], site: Required<Site>): string[];
}

/** Installs packages into a folder of their own. */
export interface Installer {
  /** Prints what the packages are built for, since compiled ones suit only that. */
  identify: string[];
  install(folder: string, hasProgram: (name: string) => boolean): string[];
  use(folder: string): Omit<Packages, "folder">;
}

export interface Tool {
  name: string;
  /** Prints its version. */
  command: string[];
  /** A small program that has to run too, where a version does not prove that one would. */
  trial?: { command: string[]; files: Record<string, string> };
  hint: string;
}
