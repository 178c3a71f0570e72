import { Problem } from "@reflexion/core";
import type { Database } from "better-sqlite3";
import first from "../migrations/0000_first.sql?raw";

/** Only ever added to. A vault's format is the number of these that it has had, kept in `user_version`. */
const MIGRATIONS = [first];

/** Throws for a vault from a later release, before anything has been written to it. */
export function formatOf(database: Database): number {
  const format = Number(database.pragma("user_version", { simple: true }));
  if (format <= MIGRATIONS.length) return format;
  const message = `${database.name} has format ${format}, and this release reads up to ${MIGRATIONS.length}.`;
  throw new Problem("blocked", "vault-too-new", message, "Upgrade Reflexion. The file was left untouched.");
}

export function migrate(database: Database): void {
  if (formatOf(database) === MIGRATIONS.length) return;
  const upgrade = database.transaction(() => {
    // Read again under the write lock: another process may have got here first.
    for (const statements of MIGRATIONS.slice(formatOf(database))) database.exec(statements);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  });
  upgrade.immediate();
}
