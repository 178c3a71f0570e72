import type { Environment } from "./execution.ts";

/** What a language's tools need of the machine, so that a sandbox can show them that and no more. */
export interface Needs {
  /** What a check is likely to start, though its command does not name them. */
  programs: string[];
  /** Each marks a folder that holds one toolchain and nothing else. */
  marks: string[];
  stores: Store[];
  /** Matches the names of the user's variables that its tools and tests read. None may hold a secret. */
  variables: RegExp;
  /** Those that list folders of libraries. */
  libraryPaths: string[];
  /** Keeps its package tools from installing. Nothing may be here that a runtime, a test runner or a test would read. */
  noInstalling: Environment;
  /** Its package tools then use what they have, and fail at once where they would have retried or downloaded. */
  offline: Environment;
  buildCache?: BuildCache;
}

/** Where a tool keeps toolchains or downloaded packages. Only the parts that are named become visible. */
export interface Store {
  /** Moves it from its usual place. */
  variable?: string;
  /** Relative to the home folder. */
  usual: string;
  programs?: string[];
  /** Parts that the tool writes to even when it is offline. */
  caches?: string[];
  /** Files that say where packages came from. One that holds a credential stays hidden. */
  settings?: string[];
}

/** A cache that lasts from one execution to the next, on a machine that has this program. */
export interface BuildCache {
  program: string;
  name: string;
  /** `caches` are those of the stores that this machine has. */
  variables(folder: string, user: Environment, caches: readonly string[]): Environment;
}
