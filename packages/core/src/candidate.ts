import * as z from "zod";
import { Step } from "./step.ts";

/**
 * Files' new text by project-relative path, against the starting files. Null deletes a file.
 * Text has LF line endings and no BOM; the executor gives each file its own back when it writes.
 */
export type Changes = Readonly<Record<string, string | null>>;

/** What a run's journal keeps of a candidate. The exact text lives in a private store, under `id`. */
export const Candidate = z.object({
  /** A hash of the changes, so a repeat has the same id. */
  id: z.string(),
  /** `replay` is any candidate that no model was asked for. */
  source: z.enum(["model", "replay"]),
  /** The proposer's sentence on what was wrong. */
  cause: z.string(),
  files: z.array(z.string()),
  /** Those of the files that are tests. */
  changedTests: z.array(z.string()).default([]),
  /** Against the starting files. */
  diff: z.string(),
  /** The lessons whose rewrites made it. */
  lessons: z.array(z.string()),
  /** What it adds to its parent. */
  steps: z.array(Step).default([]),
});
export type Candidate = z.infer<typeof Candidate>;
