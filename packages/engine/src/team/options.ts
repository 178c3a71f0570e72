import { SMALLEST_CONTEXT } from "@reflexion/model";
import * as z from "zod";
import { Seconds, Text } from "../parse-options.ts";

export const TeamOptions = z.object({
  team: Text.optional(),
  /** The model of every role that the team uses. */
  model: Text.optional(),
  // Naming a role's model puts that role in the team.
  planner: Text.optional(),
  coder: Text.optional(),
  reflector: Text.optional(),
  evaluator: Text.optional(),
  /** A stronger coder, for when the first is stuck. */
  escalate: Text.optional(),
  modelTimeout: Seconds.optional(),
  /** The most tokens in one prompt, and in one reply. */
  context: z.int().min(SMALLEST_CONTEXT).optional(),
  replyTokens: z.int().positive().optional(),
  /** For the local model. */
  seed: z.int().nonnegative().optional(),
});

export type TeamSettings = z.output<typeof TeamOptions>;
