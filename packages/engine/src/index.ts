export type * from "./methods/batch.ts";
export type * from "./methods/checking.ts";
export type * from "./methods/history.ts";
export type * from "./methods/machine.ts";
export type * from "./methods/solving.ts";
export type * from "./methods/teams.ts";
export type * from "./methods/vault.ts";
export { type OpenOptions, open, type Reflexion } from "./open.ts";
