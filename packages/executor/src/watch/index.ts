export { withScratch } from "../project/scratch.ts";
export { type Baseline, baselineOf, changesSince, type Difference } from "./baseline.ts";
export { type PendingStore, pendingStore } from "./pending-store.ts";
export type { Attachment, Watched } from "./request.ts";
export { type Survey, survey } from "./survey.ts";
export { watch } from "./watch.ts";
