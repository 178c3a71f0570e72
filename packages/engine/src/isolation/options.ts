import * as z from "zod";
import { Seconds, Text } from "../parse-options.ts";

const Limit = z.int().positive().optional();

export const IsolationOptions = z.object({
  /** `auto` takes the strongest on this machine. `required` is the same, but never falls back to `process`. */
  sandbox: z.enum(["auto", "required", "process", "piston"]).default("auto"),
  network: z.boolean().default(false),
  gpu: z.boolean().default(false),
  /** Each is the name of one of the user's variables, or `NAME=value`. */
  env: z.array(Text).default([]),
  envFile: z.array(Text).default([]),
  mount: z.array(Text).default([]),
  /** Packages to install for a new program. */
  with: z.array(Text).default([]),
  timeout: Seconds.optional(),
  /** In MiB, as are `maxOutput` and `maxDisk`. */
  memory: Limit,
  maxProcesses: Limit,
  maxOutput: Limit,
  maxDisk: Limit,
});

export type IsolationOptions = z.input<typeof IsolationOptions>;
export type IsolationSettings = z.output<typeof IsolationOptions>;
