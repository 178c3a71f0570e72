import * as z from "zod";
import { Seconds } from "../parse-options.ts";

export const IsolationOptions = z.object({
  timeout: Seconds.optional(),
});

export type IsolationSettings = z.output<typeof IsolationOptions>;
