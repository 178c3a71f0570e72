export type { FixOptions, RunOptions, SolveOptions } from "./jobs/options.ts";
export { type OpenOptions, open, type Reflexion } from "./open.ts";
export type { Finding } from "./operations/doctor.ts";
export type { ListedRun, ShownRun, WriteBack } from "./operations/history.ts";
