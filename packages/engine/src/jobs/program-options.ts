import { LanguageName } from "@reflexion/core";
import * as z from "zod";
import { Text } from "../parse-options.ts";
import { Solve } from "./options.ts";

export const Run = Solve.extend({
  task: z.string().trim().min(1),
  language: LanguageName.optional(),
  /** A file of tests; false if the program only has to run. With neither, the planner writes tests. */
  testsFile: z.union([Text, z.literal(false)]).optional(),
  out: Text.default("."),
  file: Text.optional(),
  force: z.boolean().default(false),
});

export type RunOptions = z.input<typeof Run>;
export type RunSettings = z.output<typeof Run>;
