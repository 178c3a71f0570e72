import * as z from "zod";
import { Category } from "./failure.ts";

/** The evaluator's ruling on a candidate that passes its check. It can veto the pass, and never grant one. */
export const Review = z.object({ approved: z.boolean(), reason: z.string().catch("") });
export type Review = z.infer<typeof Review>;

/** The evaluator's name for a failure that the rules could not place. */
export const Categorisation = z.object({ category: Category });
