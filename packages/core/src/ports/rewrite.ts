import * as z from "zod";
import type { Failure } from "../failure.ts";

/** A fix in a form that can be made again in other code. It is stored and exported with its lesson. */
export const Rewrite = z.object({
  /** Of the format of `rules`. A rewriter passes over a version that it does not know. */
  version: z.number(),
  /** For people: the code that it looks for, and what that becomes. `$A` stands for any code. */
  before: z.string(),
  after: z.string(),
  /** For the rewriter alone, which validates them before use. */
  rules: z.array(z.record(z.string(), z.unknown())),
});
export type Rewrite = z.infer<typeof Rewrite>;

/** What a rule makes of a sample of code. Where `isRun` is false no sample fitted, and both were read off the rule. */
export const RulePreview = z.object({ before: z.string(), after: z.string(), isRun: z.boolean() });
export type RulePreview = z.infer<typeof RulePreview>;

/** What the rewriter needs of a lesson. */
export interface Precedent {
  id: string;
  rewrite: Rewrite;
  /** The one that it was learned from. */
  failure: Failure;
  /** That failure is only of the same kind as the one in hand. */
  near: boolean;
}
