import type { Execution, Isolation, Limits } from "../execution.ts";

/** A fresh copy of a project, made for one execution. */
export interface Tree {
  /** Where the copy is. */
  directory: string;
  /** Where the project is. Output names files by this path, whatever the back end. */
  origin: string;
  /** Ignored folders, such as dependencies, that were not copied. Relative to both. */
  shared: readonly string[];
}

export interface SandboxRequest {
  tree: Tree;
  /** An argument list, which no shell reads. */
  command: readonly string[];
  /** Relative to the tree. */
  cwd: string;
  limits: Limits;
  signal: AbortSignal;
  onOutput?: (text: string) => void;
}

/** Runs untrusted code. It rejects only when cancelled, and leaves no process behind either way. */
export interface Sandbox {
  readonly isolation: Isolation;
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
