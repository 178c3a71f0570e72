import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { asProblem, errorCode, errorMessage, Problem } from "@reflexion/core";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { formatOf, migrate } from "./migrate.ts";

export type Connection = BetterSQLite3Database & { $client: Sqlite.Database };

const BUSY_TIMEOUT_MS = 30_000;

export function connect(file: string): Connection {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // SQLite would create it readable by everyone, and gives its WAL the mode of the file.
  closeSync(openSync(file, "a", 0o600));
  const database = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    formatOf(database);
    enableWal(database);
    database.pragma("foreign_keys = ON");
    migrate(database);
    return drizzle(database);
  } catch (error) {
    database.close();
    const hint = "Move it aside to start a new vault, or point REFLEXION_HOME elsewhere.";
    throw (
      asProblem(error) ??
      new Problem("blocked", "vault-unusable", `${file} cannot be opened: ${errorMessage(error)}.`, hint)
    );
  }
}

/** Changing the journal mode does not wait for the busy timeout, so two first opens would collide. */
function enableWal(database: Sqlite.Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      database.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (errorCode(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
