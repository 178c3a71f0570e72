import type { TimedEvent } from "@reflexion/core";
import * as z from "zod";
import { IsolationOptions } from "../isolation/options.ts";
import { TeamOptions } from "../team/options.ts";

/** The options that `run` and `fix` share. */
export const Solve = z.object({
  ...TeamOptions.shape,
  ...IsolationOptions.shape,
  attempts: z.int().positive().optional(),
  maxTokens: z.int().positive().optional(),
  maxCost: z.number().positive().optional(),
  hint: z.string().optional(),
  /** Asks again from the start after every failure, with no feedback: the baseline that `bench` measures against. */
  resample: z.boolean().default(false),
  /** Writes guesses, and decisions that the check does not assert, like any other edit. */
  acceptGuesses: z.boolean().default(false),
  /** False to neither recall nor learn. The run is still recorded, since `undo` needs it. */
  vault: z.boolean().default(true),
  /** Hides secrets in the result's diff and code too, for a result that leaves this machine. */
  redact: z.boolean().default(false),
  /** For a caller that has to name the run before it starts. */
  runId: z
    .string()
    .regex(/^[\da-f]{10,32}$/)
    .optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onEvent: z.custom<(event: TimedEvent) => void>((value) => typeof value === "function").optional(),
});

export type SolveOptions = z.input<typeof Solve>;
/** The same, checked and with their defaults. */
export type SolveSettings = z.output<typeof Solve>;
