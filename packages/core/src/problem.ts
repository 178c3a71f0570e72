/**
 * Whose move it is: the user's input was wrong (`usage`), this machine lacks something (`blocked`),
 * or the model's provider failed (`provider`).
 */
export type ProblemKind = "usage" | "blocked" | "provider";

/** Something that the user can mend. Failing code is never a Problem: it is a value, a `Failure`. */
export class Problem extends Error {
  override readonly name = "Problem";

  /**
   * @param code Stable, for programs to branch on.
   * @param message The cause.
   * @param hint The next step.
   */
  constructor(
    readonly kind: ProblemKind,
    readonly code: string,
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

const DISK_FULL = ["disk-full", "The disk is full", "Free some space, then run the command again."] as const;
const READ_ONLY = ["not-permitted", "Permission was denied", "Check the owner and mode of that path."] as const;
const NOT_A_FOLDER = [
  "not-a-folder",
  "A file stands where a folder is needed",
  "Move it, or choose another path.",
] as const;

const SYSTEM_FAULTS: Record<string, readonly [code: string, cause: string, hint: string]> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  SQLITE_FULL: DISK_FULL,
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: ["read-only", "The folder is read-only", "Make it writable, or choose another one."],
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
};

/** The Problem that an error stands for, if it is one or comes from a full or read-only disk. */
export function asProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  const fault = SYSTEM_FAULTS[errorCode(error) ?? ""];
  if (!fault) return undefined;
  const [code, cause, hint] = fault;
  const place = error instanceof Error && "path" in error ? ` (${String(error.path)})` : "";
  return new Problem("blocked", code, `${cause}${place}.`, hint);
}

/** The `code` that Node and SQLite put on their errors. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
