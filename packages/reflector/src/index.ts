export { failuresToRecall } from "./memory/asker.ts";
export { follower } from "./memory/follow.ts";
export { type Memory, memoryOf } from "./memory/memory.ts";
export { reflect } from "./reflect.ts";
export { sortEdit } from "./sorting.ts";
export type { Stage } from "./teaching/chain.ts";
export type { ConfirmedFix, Judges, Taught } from "./teaching/lessons.ts";
export { kindOfLesson, whyHeld } from "./travel.ts";
export { triedIn } from "./tried.ts";
