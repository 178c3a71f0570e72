import type { Failure } from "@reflexion/core";
import type { Database } from "better-sqlite3";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";

export type Connection = BetterSQLite3Database & { $client: Database };

/** The vault reads no error text itself. It is handed this. */
export interface Fingerprints {
  version: number;
  /** The failure in raw error text. `earlier` is how the same text was read before, and stands if it cannot be read now. */
  read(output: string, earlier?: Failure): Failure;
}

/** What every query is given. */
export interface Store {
  db: Connection;
  fingerprints: Fingerprints;
  showsStarters: boolean;
  /** Does the work under the write lock, all or nothing. */
  write<Result>(work: () => Result): Result;
}

/** Where something happened. `check` has no run. */
export interface Occasion {
  projectId: string;
  runId: string | null;
}

export interface Paged<Item> {
  /** Of all pages. */
  total: number;
  /** Counting stopped early, so there may be more than `total`. */
  capped: boolean;
  items: Item[];
}

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}
