import { statSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { diagnose, triedInVain } from "./failures/diagnoses.ts";
import * as failureLists from "./failures/list.ts";
import { markFixed, markRun, record } from "./failures/sightings.ts";
import { connect } from "./file/connect.ts";
import { assertSound, namingFaults } from "./file/faults.ts";
import { edit, restore } from "./lessons/edits.ts";
import { forget } from "./lessons/forget.ts";
import { learn, report } from "./lessons/learn.ts";
import { list, named } from "./lessons/list.ts";
import { matching } from "./lessons/recall.ts";
import { noteUse, recordIn, trust, untrust, usesOf } from "./lessons/record.ts";
import { replayable } from "./lessons/replayable.ts";
import { loadStarters } from "./lessons/starters.ts";
import { entriesOf, importEntries } from "./lessons/transfer.ts";
import { anyIsPrivate, called, knowing, local, register, rootOf } from "./projects.ts";
import * as pruning from "./pruning.ts";
import { refingerprint } from "./refingerprint.ts";
import { report as statsReport } from "./report.ts";
import * as runs from "./runs.ts";
import { filters } from "./stats.ts";
import type { Fingerprints, Store } from "./store.ts";

export interface VaultOptions {
  fingerprints: Fingerprints;
  /** The lesson file that holds the starters. Without it they are hidden. */
  starters?: string;
  /** How long to wait for another process's write. */
  lockWaitMs?: number;
}

export type Vault = ReturnType<typeof openVault>;

/** Opens the vault, creating or upgrading it as needed. Whatever is handed to it must already be redacted. */
export function openVault(file: string, options: VaultOptions) {
  const store = namingFaults(file, () => openStore(file, options));
  const bound = <Queries extends Record<string, Query>>(queries: Queries) => bind(queries, store, file);
  return {
    runs: bound({ ...runs }),
    failures: bound({ ...failureLists, record, markFixed, markRun, diagnose, triedInVain }),
    lessons: bound({
      list,
      named,
      matching,
      replayable,
      learn,
      report,
      edit,
      restore,
      trust,
      untrust,
      forget,
      noteUse,
      recordIn,
      usesOf,
    }),
    transfer: bound({ importEntries, entriesOf }),
    projects: bound({ register, local, rootOf, anyIsPrivate, called, knowing }),
    pruning: bound({ ...pruning }),
    stats: bound({ filters, report: statsReport }),
    /** Makes several changes as one. */
    write: <Result>(work: () => Result) => namingFaults(file, () => store.write(work)),
    close(): void {
      store.db.$client.close();
    },
  };
}

function openStore(file: string, { fingerprints, starters, lockWaitMs }: VaultOptions): Store {
  const database = connect(file, undefined, lockWaitMs);
  const store = { db: drizzle(database), fingerprints, showsStarters: starters !== undefined, write: writer(database) };
  try {
    refingerprint(store);
    if (starters) loadStarters(store, starters);
    return store;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Checking every page of a larger file would slow each command. There, damage is found when it is read. */
const MOST_BYTES_CHECKED = 4 * 1024 * 1024;

function writer(database: Database): Store["write"] {
  let isChecked = false;
  return (work) => {
    // A savepoint would gain nothing, since no caller goes on after a failed part.
    if (database.inTransaction) return work();
    if (!isChecked && statSync(database.name).size <= MOST_BYTES_CHECKED) assertSound(database);
    isChecked = true;
    // Immediate, because a reader that later asks for the write lock fails at once where a writer would wait.
    return database.transaction(work).immediate();
  };
}

type Query = (store: Store, ...args: never[]) => unknown;

type Bound<Queries> = {
  [Name in keyof Queries]: Queries[Name] extends (store: Store, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
};

function bind<Queries extends Record<string, Query>>(queries: Queries, store: Store, file: string): Bound<Queries> {
  const methods = Object.entries(queries).map(([name, query]) => [
    name,
    (...args: never[]) => namingFaults(file, () => query(store, ...args)),
  ]);
  return Object.fromEntries(methods);
}
