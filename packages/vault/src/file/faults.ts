import { asProblem, errorCode, errorMessage, Problem } from "@reflexion/core";
import type { Database } from "better-sqlite3";

/** Does the work, and turns SQLite's complaints about the file into a Problem that names it. */
export function namingFaults<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    // Drizzle wraps some of SQLite's errors.
    const cause = error instanceof Error && errorCode(error.cause) ? error.cause : error;
    throw asProblem(cause) ?? problemWith(file, cause) ?? error;
  }
}

function problemWith(file: string, error: unknown): Problem | undefined {
  const [, kind] = errorCode(error)?.split("_") ?? [];
  switch (kind) {
    case "CORRUPT":
    case "NOTADB":
      return damaged(file, errorMessage(error));
    case "BUSY":
      return new Problem("blocked", "vault-busy", `${file} stayed locked.`, "Close what holds it, and try again.");
    case "CANTOPEN":
    case "READONLY":
    case "IOERR": {
      const hint = "Check its owner, its mode and the disk, or point REFLEXION_HOME elsewhere.";
      return new Problem("blocked", "vault-unusable", `${file} cannot be used: ${errorMessage(error)}.`, hint);
    }
    default:
      return undefined;
  }
}

/** Reads every page. */
export function assertSound(database: Database): void {
  const finding = String(database.pragma("quick_check(1)", { simple: true }));
  if (finding !== "ok") throw damaged(database.name, finding.split("\n").at(-1) ?? finding);
}

export function damaged(file: string, reason: string): Problem {
  const hint = "It was left untouched. Restore a copy, or move it aside to start a new vault.";
  return new Problem("blocked", "vault-damaged", `${file} is damaged or is no vault: ${reason}.`, hint);
}
