import type { Execution, Isolation, Limits } from "../execution.ts";

/** A copy of a project, lent to one execution. It holds nothing that an earlier one did. */
export interface Tree {
  /** A private folder that stands for `/`. It holds the copy under the project's own path, and a home and a `/tmp`. */
  mirror: string;
  /** Where the copy is. */
  directory: string;
  /** Where the project is. Output names files by this path, whatever the back end. */
  origin: string;
  /** Dependencies, data and very large files, which were not copied. Relative to both. */
  shared: readonly string[];
  /**
   * Copies a real file or folder to its place in the mirror, for a back end that cannot mount it. Later executions find
   * it there. False, with nothing copied, if that would make more than `mostBytes` of such copies in all.
   */
  copyIn(path: string, mostBytes: number): Promise<boolean>;
  /** The links that were copied, each by the absolute path that it stands for. It goes on to those copied meanwhile. */
  links(): Iterable<{ path: string; target: string }>;
}

/** What the user has allowed executed code beyond its tree and its toolchain. */
export interface Grants {
  network: boolean;
  gpu: boolean;
  variables: Environment;
  /** Absolute paths, to read. */
  mounts: readonly string[];
  /** The limits that the user set. They replace a request's own. */
  limits: Partial<Limits>;
}

/** Packages that were installed outside the project, and how a program finds them. */
export interface Packages {
  folder: string;
  /** By variable, a folder to put first in that search path. */
  prepend: Readonly<Record<string, string>>;
  /** By name, the targets of links to make at the top of the tree. */
  links: Readonly<Record<string, string>>;
}

export interface SandboxRequest {
  tree: Tree;
  /** An argument list, which no shell reads. */
  command: readonly string[];
  /** Relative to the tree. */
  cwd: string;
  limits: Limits;
  /** The most seconds that it may take, whatever the user allows. */
  deadline?: number;
  packages?: Packages;
  /** By variable, a value to put before whatever it holds. The project's paths in it stand for the copy's. */
  prepend?: Readonly<Record<string, string>>;
  signal: AbortSignal;
  onOutput?: (text: string) => void;
}

/**
 * Runs untrusted code, once in each tree, and leaves no process behind. It rejects only when it is cancelled or when
 * the sandbox itself fails, and never for anything that the code does.
 */
export interface Sandbox {
  readonly isolation: Isolation;
  readonly grants: Grants;
  run(request: SandboxRequest): Promise<Execution>;
}

export interface HostRequest {
  command: readonly string[];
  cwd: string;
  seconds: number;
  /** Its standard input. Without this it has none. */
  input?: string;
  /** Variables to set on top of the user's. Undefined removes one. */
  env?: Environment;
  signal?: AbortSignal;
  onOutput?: (text: string) => void;
}

/** Runs a program with the user's own rights, such as git or npm. It gets a deadline and can never prompt. */
export interface Host {
  run(request: HostRequest): Promise<Execution>;
}

export type Environment = Readonly<Record<string, string | undefined>>;
