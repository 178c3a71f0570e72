import * as z from "zod";
import { Seconds, Text } from "../parse-options.ts";

export const TeamOptions = z.object({
  model: Text.optional(),
  planner: Text.optional(),
  coder: Text.optional(),
  reflector: Text.optional(),
  modelTimeout: Seconds.optional(),
});

export type TeamSettings = z.output<typeof TeamOptions>;
