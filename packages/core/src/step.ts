import * as z from "zod";
import { Failure } from "./failure.ts";

/**
 * What an edit is worth outside the place where it was made. A `migration` only renames, moves or drops an outside
 * name that is gone. A `decision` is any other cure. A `guess` was worked out with no lesson and no plain word from
 * the library, and a `loosening` turns a safeguard off.
 */
export const Kind = z.enum(["migration", "decision", "guess", "loosening"]);
export type Kind = z.infer<typeof Kind>;

export const Tally = z.object({ passed: z.number(), failed: z.number() });
export type Tally = z.infer<typeof Tally>;

/** One edit on the way to a result. */
export const Step = z.object({
  /** What it set out to cure. Null for a first draft. */
  failure: Failure.nullable(),
  source: z.enum(["model", "lesson", "library", "toolchain"]),
  lessonId: z.string().nullable(),
  /** It was first made in another project, or by nobody. */
  isForeign: z.boolean(),
  /** It is an earlier edit of this run's, made again at a like site. */
  isRepeat: z.boolean(),
  kind: Kind,
  /** What it rests on, in a sentence. */
  reason: z.string(),
  files: z.array(z.string()),
  /** The outside names that it takes to be gone. A test may change only where it uses one. */
  gone: z.array(z.string()),
});
export type Step = z.infer<typeof Step>;

/** A step as a result tells of it. */
export const KeptStep = Step.extend({
  /** Why it may not be written without a person's word. */
  needsWord: z.string().nullable(),
  /** Once it was made. Null where no runner counted. */
  tests: Tally.nullable(),
});
export type KeptStep = z.infer<typeof KeptStep>;
