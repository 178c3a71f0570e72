import * as z from "zod";
import { Category, LanguageName } from "./failure.ts";

const Text = z.string().min(1);
/** An argument list, or one line for the shell. */
const Command = z.union([z.array(z.string()).min(1), Text]);
const Amount = z.int().positive();
const common = {
  id: Text.optional(),
  attempts: Amount.optional(),
  hint: z.string().optional(),
  acceptGuesses: z.boolean().optional(),
  context: Amount.optional(),
  replyTokens: Amount.optional(),
};
const fixing = {
  ...common,
  command: Command,
  setup: Command.optional(),
  partial: z.boolean().optional(),
  failOn: z.array(Category).optional(),
};

export const FolderJob = z.strictObject({ ...fixing, directory: Text });
export const RepositoryJob = z.strictObject({ ...fixing, repository: Text });
export const TaskJob = z.strictObject({
  ...common,
  task: z.string().trim().min(1),
  language: LanguageName.optional(),
  /** Each of these is the text itself, not a path. */
  tests: Text.optional(),
  code: Text.optional(),
  schema: z.union([Text, z.record(z.string(), z.unknown())]).optional(),
  expect: z.string().optional(),
  inputs: z.record(z.string(), z.string()).optional(),
});

/** A piece of work as `batch` and the HTTP API take it: a project to fix, or a program to write. */
export const JobLine = z.union([FolderJob, RepositoryJob, TaskJob]);
export type JobLine = z.infer<typeof JobLine>;

/** The schema of the kind of job that this value means to be. Its errors are far clearer than the union's. */
export function jobSchemaFor(value: unknown): z.ZodType<JobLine> {
  const has = (key: string) => typeof value === "object" && value !== null && key in value;
  if (has("repository")) return RepositoryJob;
  return has("directory") || has("command") ? FolderJob : TaskJob;
}
