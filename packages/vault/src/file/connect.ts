import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode } from "@reflexion/core";
import type { Database } from "better-sqlite3";
import { openDatabase } from "./driver.ts";
import { formatOf, MIGRATIONS, migrate } from "./migrate.ts";

/** Long enough to wait out another process's import of a very large file. */
const BUSY_TIMEOUT_MS = 60_000;
/** A large import leaves a large WAL, which SQLite would otherwise keep for as long as any process has it open. */
const MOST_WAL_BYTES = 16 * 1024 * 1024;

/** Creates or upgrades the file as needed. One that it refuses is not written to. */
export function connect(file: string, migrations = MIGRATIONS, waitMs = BUSY_TIMEOUT_MS): Database {
  createPrivately(file);
  const database = openDatabase(file, { timeout: waitMs });
  try {
    formatOf(database, migrations);
    enableWal(database, waitMs);
    database.pragma(`journal_size_limit = ${MOST_WAL_BYTES}`);
    migrate(database, migrations);
    database.pragma("foreign_keys = ON");
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** SQLite would make it readable by everyone, and gives its WAL the mode of the file. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    // Never an existing file: closing any descriptor of it would drop the locks that this process holds on it.
    closeSync(openSync(file, "wx", 0o600));
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
}

/** Changing the journal mode does not wait for the busy timeout, so two first opens would collide. */
function enableWal(database: Database, waitMs: number): void {
  const deadline = Date.now() + waitMs;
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
