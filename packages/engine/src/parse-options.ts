import { Problem } from "@reflexion/core";
import * as z from "zod";

/** Timers overflow past 24 days. */
export const Seconds = z.number().positive().max(1e6);
export const Text = z.string().min(1);

export function parseOptions<Value>(schema: z.ZodType<Value>, options: unknown): Value {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${String(path[0] ?? "options")}: ${message}`);
  throw new Problem("usage", "bad-option", `${faults.join("; ")}.`, "Correct it and try again.");
}
