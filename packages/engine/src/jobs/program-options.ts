import { LanguageName } from "@reflexion/core";
import * as z from "zod";
import { Text } from "../parse-options.ts";
import { Solve } from "./options.ts";

const REPAIR = "Repair this program so that its check passes. Keep what it is meant to do.";

/** The command line names files. The library, HTTP and batch give the same things as text. */
export const Run = Solve.extend({
  /** It may be left out when there is `code`. */
  task: z.string().trim().optional(),
  language: LanguageName.optional(),
  /** A program to repair. With no check, it only has to run. */
  code: Text.optional(),

  // At most one check. With none, the planner writes tests.
  /** False if the program only has to run. */
  testsFile: z.union([Text, z.literal(false)]).optional(),
  tests: Text.optional(),
  expectFile: Text.optional(),
  /** The standard output. */
  expect: z.string().optional(),
  schemaFile: Text.optional(),
  /** A JSON Schema, or its text. */
  schema: z.union([Text, z.boolean(), z.record(z.string(), z.unknown())]).optional(),
  /** A shell line, or an argument list. */
  check: z.union([z.string().trim().min(1), z.array(z.string()).min(1)]).optional(),

  /** Files or folders that sit beside the solution. */
  inputFiles: z.array(Text).default([]),
  /** The same, from name to text. */
  inputs: z.record(z.string(), z.string()).default({}),

  /** False to leave the program in the result, and write no file. */
  write: z.boolean().default(true),
  out: Text.default("."),
  file: Text.optional(),
  force: z.boolean().default(false),
}).refine(({ task, code }) => task || code, { path: ["task"], error: "it is empty. Say what the program should do" });

export type RunOptions = z.input<typeof Run>;
export type RunSettings = z.output<typeof Run>;

export function goalOf({ task }: RunSettings): string {
  return task || REPAIR;
}
