import { LanguageName, Problem, type TimedEvent } from "@reflexion/core";
import * as z from "zod";

/** Timers overflow past 24 days. */
const Seconds = z.number().positive().max(1e6);
const Text = z.string().min(1);

const Solve = z.object({
  model: Text.optional(),
  planner: Text.optional(),
  coder: Text.optional(),
  reflector: Text.optional(),
  attempts: z.int().positive().default(4),
  hint: z.string().optional(),
  timeout: Seconds.optional(),
  modelTimeout: Seconds.optional(),
  /** False to neither recall nor learn. The run is still recorded, since `undo` needs it. */
  vault: z.boolean().default(true),
  signal: z.instanceof(AbortSignal).optional(),
  onEvent: z.custom<(event: TimedEvent) => void>((value) => typeof value === "function").optional(),
});

export const Fix = Solve.extend({
  /** An argument list. A single argument holding spaces or shell syntax goes to the shell. */
  command: z.tuple([Text], z.string()),
  directory: Text.optional(),
  dryRun: z.boolean().default(false),
  confirm: z.boolean().default(true),
  allowEdit: z.array(Text).default([]),
  protect: z.array(Text).default([]),
});

export const Run = Solve.extend({
  task: z.string().trim().min(1),
  language: LanguageName.optional(),
  /** A file of tests; false if the program only has to run. With neither, the planner writes tests. */
  testsFile: z.union([Text, z.literal(false)]).optional(),
  out: Text.default("."),
  file: Text.optional(),
  force: z.boolean().default(false),
});

export type SolveOptions = z.input<typeof Solve>;
export type FixOptions = Omit<z.input<typeof Fix>, "command"> & { command: readonly string[] };
export type RunOptions = z.input<typeof Run>;

/** The same, checked and with their defaults. */
export type SolveSettings = z.output<typeof Solve>;
export type FixSettings = z.output<typeof Fix>;
export type RunSettings = z.output<typeof Run>;

export function parseOptions<Value>(schema: z.ZodType<Value>, options: unknown): Value {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${String(path[0] ?? "options")}: ${message}`);
  throw new Problem("usage", "bad-option", `${faults.join("; ")}.`, "Correct it and try again.");
}
