export { type Entry, readEntries, writeEntry } from "./lessons/file-format.ts";
export type { Found } from "./lessons/recall.ts";
export type { Teacher } from "./lessons/rows.ts";
export type { Imported, StoredEntry } from "./lessons/transfer.ts";
export type { StoredRun } from "./pruning.ts";
export type { Fingerprints, Occasion } from "./store.ts";
export { openVault, type Vault } from "./vault.ts";
