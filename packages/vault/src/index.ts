export type { Page, Paged } from "./paging.ts";
export type { RunRecord } from "./runs.ts";
export { openVault, type Vault } from "./vault.ts";
