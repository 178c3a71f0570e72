import { Category } from "@reflexion/core";
import * as z from "zod";
import { Text } from "../parse-options.ts";
import { Solve } from "./options.ts";

export const Fix = Solve.extend({
  /** An argument list. A single argument holding spaces or shell syntax goes to the shell. */
  command: z.tuple([Text], z.string()),
  directory: Text.optional(),
  dryRun: z.boolean().default(false),
  /** When the check does not pass, writes back what was mended, if that broke no passing test. */
  partial: z.boolean().default(false),
  confirm: z.boolean().default(true),
  allowEdit: z.array(Text).default([]),
  protect: z.array(Text).default([]),
  /** Findings of these categories, such as overfitting, fail a run that would pass. */
  failOn: z.array(Category).default([]),
});

export type FixOptions = Omit<z.input<typeof Fix>, "command"> & { command: readonly string[] };
export type FixSettings = z.output<typeof Fix>;
