import type { Category, Failure, Frame, Identity, LanguageName } from "../failure.ts";
import type { TestCounts } from "../verdict.ts";
import type { Workspace } from "./workspace.ts";

/** Reads what a language's tools print, given as plain lines of bounded length. It never throws, whatever they hold. */
export interface OutputReader {
  /** Every error in the output, the most telling first. */
  readErrors(lines: readonly string[]): PrintedError[];
  /** An error's last line, pasted with no trace around it. */
  readLoneError(line: string): Pick<PrintedError, "type" | "message"> | undefined;
  /** The counts of each runner that reported. */
  readCounts(lines: readonly string[]): TestCounts[];
  classify(error: PrintedError): Classification;
  /** Whether this frame only raises on its caller's behalf, as the import system does. */
  isPlumbing(frame: Frame): boolean;
  /** Undefined unless installing something is the cure: a module that moved or was mistyped is the code's fault. */
  missingPackage(failure: Failure, workspace: Workspace, command: readonly string[]): MissingPackage | undefined;
  /** Undefined unless the fault is, or may be, in an installed package's own code. */
  packageFault(failure: Failure, project: Surroundings): PackageFault | undefined;
  /** What the error says does not exist, or what the warning says will not. */
  missingIn(failure: Pick<Failure, "type" | "message">): Missing | undefined;
  /** Whether a compiler, type checker or linter reported it, and not a running program. */
  isFromCompiler(failure: Pick<Failure, "type" | "message">): boolean;
  /** Each deprecation warning in the output. Its innermost frame is the code that caused it. */
  readWarnings?(lines: readonly string[]): PrintedError[];
  /** The environment that makes the toolchain print every deprecation warning, and raise none. */
  readonly warningVariables?: Record<string, string>;
}

export interface Missing {
  /**
   * A `module` has its dotted name or its path. A `name` is a member of the module `holder`, an `attribute` is one of
   * a value whose type is `holder`, and a `keyword` is an argument of the callable `holder`.
   */
  kind: "module" | "name" | "attribute" | "keyword";
  name: string;
  /** Absent for a bare name, and wherever the message does not say. A constructor is named by its class. */
  holder?: string;
}

export function missingIn(
  failure: Pick<Failure, "language" | "type" | "message">,
  languages: readonly (OutputReader & { name: LanguageName })[],
): Missing | undefined {
  return languages.find(({ name }) => name === failure.language)?.missingIn(failure);
}

/** An installed package, by the name that installs it. */
export interface Installed {
  name: string;
  version: string;
}

/** An error as a tool printed it, before the evaluator has placed it in a project. */
export interface PrintedError {
  type: string;
  message: string;
  /** Outermost first. `own` is the language's guess from the path alone. */
  frames: Frame[];
  test: string | null;
  /** The lines that report it. */
  output: string;
  /** The error that this one was raised to wrap. */
  cause?: PrintedError;
  /** Where the tool gave no line: the end of a string that the line holds. */
  lineHolds?: string;
  /** The test file that this error kept from loading. */
  unloaded?: string;
  /** A remedy that follows from the tool that printed it, and outranks the rule's. */
  suggestion?: string;
}

export interface Classification {
  category: Category;
  identity: Identity;
  /** A remedy specific to this error, where the rule knows one. */
  suggestion?: string;
  /** The words that identify the error, where its first sentence holds too little or the project's own names. */
  gist?: string;
  /** Stands for the type, where one mistake is reported under several. */
  kind?: string;
  /** Whether a rule knew these very words, and not only the error's type. */
  isKnownWording?: boolean;
  /** Raised inside a library, it still has the lessons of the user's own code. */
  isAnywhere?: boolean;
}

export interface MissingPackage {
  name: string;
  /** The command that installs it with this project's tool. */
  install: string[];
}

/** What is known of the project in which a failure was met. For pasted text, that may be nothing. */
export interface Surroundings {
  workspace?: Workspace;
  command: readonly string[];
  installed(module: string): Installed | undefined;
}

export interface PackageFault {
  failing: Package;
  /** The package that lacks what `failing` asks of it, where that can be told. */
  changed?: Package;
  /** The language's own name, where it is what lacks it. */
  runtime?: string;
  /** False where what the user's code passed in may be the cause. */
  isCertain: boolean;
  /** Commands of the project's own tool: one upgrades both packages, and one holds `changed` at an earlier release. */
  upgrade: string[];
  pin?: string[];
}

export type Package = Pick<Installed, "name"> & Partial<Installed>;
