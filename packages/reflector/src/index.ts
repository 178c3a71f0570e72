export type { Step } from "./chain.ts";
export type { Versions } from "./dependencies.ts";
export { editInVain } from "./in-vain.ts";
export { type ConfirmedFix, type Learning, lessonsFrom, type Taught } from "./lessons.ts";
export * from "./libraries.ts";
export { recallFor } from "./recall.ts";
export { reflect } from "./reflect.ts";
export { triedIn } from "./tried.ts";
