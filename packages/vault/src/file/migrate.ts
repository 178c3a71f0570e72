import { renameSync, writeFileSync } from "node:fs";
import { Problem } from "@reflexion/core";
import type { Database } from "better-sqlite3";
import first from "../../migrations/0000_first.sql?raw";
import review from "../../migrations/0001_review.sql?raw";
import { openDatabase } from "./driver.ts";
import { assertSound, damaged } from "./faults.ts";

/** Only ever added to. A vault's format is the number of these that it has had, kept in `user_version`. */
export const MIGRATIONS: readonly string[] = [first, review];

/** "RFLX", in the file's header. */
const APPLICATION_ID = 0x52464c58;

/** Brings the file up to date, all or nothing, after saving a copy of it. */
export function migrate(database: Database, migrations: readonly string[]): void {
  if (formatOf(database, migrations) === migrations.length) return;
  // A migration that rebuilds a table drops the old one, which must not cascade.
  database.pragma("foreign_keys = OFF");
  const upgrade = database.transaction(() => {
    // Read again under the write lock: another process may have got here first.
    const format = formatOf(database, migrations);
    if (format === migrations.length) return;
    if (format > 0) {
      assertSound(database);
      backUp(database.name, format);
    }
    for (const statements of migrations.slice(format)) database.exec(statements);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.immediate();
}

/** Throws for a file from a later release or another program, before anything has been written to it. */
export function formatOf(database: Database, migrations: readonly string[]): number {
  // One statement, so that another process's first migration cannot come between the readings.
  const header = `select user_version as format, application_id as owner, (select count(*) from sqlite_schema) as objects
    from pragma_user_version, pragma_application_id`;
  const { format = 0, owner, objects } = database.prepare<[], Record<string, number>>(header).get() ?? {};
  if (format > migrations.length) {
    const message = `${database.name} has format ${format}, and this release reads up to ${migrations.length}.`;
    throw new Problem("blocked", "vault-too-new", message, "Upgrade Reflexion. The file was left untouched.");
  }
  const isEmpty = format === 0 && objects === 0;
  if (!isEmpty && owner !== APPLICATION_ID) throw damaged(database.name, "it is a database of something else");
  return format;
}

/** Through a second connection, since VACUUM cannot run in the transaction that keeps other writers out. */
function backUp(file: string, format: number): void {
  const backup = `${file}.format-${format}.backup`;
  const partial = `${backup}.partial`;
  writeFileSync(partial, "", { mode: 0o600 });
  const reader = openDatabase(file, { readonly: true });
  try {
    reader.prepare("vacuum into ?").run(partial);
  } finally {
    reader.close();
  }
  renameSync(partial, backup);
}
