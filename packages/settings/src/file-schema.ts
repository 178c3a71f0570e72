import { Category } from "@reflexion/core";
import { SMALLEST_CONTEXT, SPEC_FORMS, SPEC_PATTERN } from "@reflexion/model";
import * as z from "zod";

// What the settings files may hold. Each `error` completes "It takes …", and each description is shown by editors.

export const PRESET_NAMES = ["fast", "standard", "thorough"] as const;
export const MOST_DRAFTS = 8;

function section<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = Object.keys(shape).filter((key) => key !== "$schema");
  return z.strictObject(shape, { error: `an object with any of these keys: ${keys.join(", ")}` }).partial();
}

const text = (error: string) => z.string({ error }).min(1);
const list = (one: string) => z.array(text(one), { error: `a list in [brackets], each item ${one}` });

const Switch = z.boolean({ error: "true or false" });
const Count = z.int({ error: "a whole number, 1 or more" }).positive();
const Seconds = z.number({ error: "a number of seconds, above 0 and up to 1000000" }).positive().max(1e6);
const Spec = z.string({ error: SPEC_FORMS }).regex(SPEC_PATTERN);
const PromptFile = text("a file's path");
const Dollars = z.number({ error: "US dollars for a million tokens, 0 or more" }).nonnegative();

const RoleDetails = section({
  model: Spec,
  temperature: z.number({ error: "a number from 0 to 2" }).min(0).max(2),
  prompt: PromptFile.describe("Replaces the role's main prompt. Relative to this file."),
});
const Role = z
  .union([Switch, Spec, RoleDetails], {
    error: `true, false, an object with model, temperature or prompt, or a model: ${SPEC_FORMS}`,
  })
  .describe("A model, the role's details, or whether the team has the role at all.");

export const TeamDefinition = section({
  description: z.string({ error: "some text" }),
  extends: z.enum(PRESET_NAMES, { error: PRESET_NAMES.join(", ") }).describe("The default is standard."),
  model: Spec.describe("The model of every role that names none."),
  planner: Role,
  coder: z.union([Spec, RoleDetails], {
    error: `an object with model, temperature or prompt, or a model: ${SPEC_FORMS}`,
  }),
  reflector: Role,
  evaluator: Role,
  drafts: z
    .int({ error: `a whole number from 1 to ${MOST_DRAFTS}` })
    .min(1)
    .max(MOST_DRAFTS)
    .describe("How many replies the coder is asked for at once."),
  escalate: Spec.describe("A stronger coder, which takes over when the first is stuck."),
  prompts: z
    .record(z.string(), PromptFile, { error: "an object from prompts' names to files" })
    .describe("Replaces any prompt, by the name of its file in prompts/."),
});
export type TeamDefinition = z.infer<typeof TeamDefinition>;

/** Options that any project may choose for itself. */
const harmless = {
  model: Spec.describe("The model when neither a flag nor REFLEXION_MODEL names one."),
  team: text("a team's name").describe("The team when --team names none."),
  attempts: Count.describe("The most replies from the coder that get executed."),
  maxTokens: Count.describe("The budget of a whole run."),
  maxCost: z.number({ error: "US dollars, above 0" }).positive().describe("The budget of a whole run, in US dollars."),
  timeout: Seconds.describe("The limit for one execution, in seconds."),
  modelTimeout: Seconds.describe("The limit for one model request, in seconds."),
  context: z
    .int({ error: `a whole number of tokens, ${SMALLEST_CONTEXT} or more` })
    .min(SMALLEST_CONTEXT)
    .describe("The most tokens in one prompt. The default comes from the model."),
  replyTokens: Count.describe("The most tokens in one reply. The default comes from the model."),
  protect: list("a glob").describe("Files that the coder may not change, besides the tests."),
  allowEdit: list("a glob").describe("Files that the coder may change although they look like tests."),
  failOn: z
    .array(z.enum(Category.options, { error: Category.options.join(", ") }), { error: "a list of categories" })
    .describe("Findings that count as failures."),
  private: Switch.describe("Keeps this project's lessons out of other projects and of exports."),
};

const SANDBOXES = ["auto", "required", "process", "piston"] as const;

/** Options that only the user may set. */
export const trusted = {
  vault: Switch.describe("False to neither recall nor learn."),
  acceptGuesses: Switch.describe("Writes guesses, and decisions that the check does not assert, like any other edit."),
  partial: Switch.describe("Writes back what was mended even when the check does not pass."),
  confirm: Switch.describe("False to skip the second run of a slow check."),
  sandbox: z.enum(SANDBOXES, { error: SANDBOXES.join(", ") }),
  memory: Count.describe("The limit for one execution, in MiB."),
  maxProcesses: Count.describe("The limit for one execution."),
  maxOutput: Count.describe("The limit for one execution, in MiB."),
  maxDisk: Count.describe("The limit for one execution, in MiB."),
  network: Switch.describe("Gives executed code the network."),
  gpu: Switch.describe("Gives executed code the GPU."),
  env: list("a variable's name").describe("Variables that executed code is given."),
  envFile: list("a file's path").describe("Files of variables that executed code is given."),
  mount: list("a path").describe("Paths that executed code may read."),
};

export const Options = section({ ...harmless, ...trusted });
export type Options = z.infer<typeof Options>;

const common = {
  $schema: text("the address of this file's JSON Schema"),
  teams: z.record(z.string(), TeamDefinition, { error: "an object from teams' names to teams" }),
};

/** A project's `reflexion.json`. */
export const ProjectFile = section({ ...common, ...harmless });
export type ProjectFile = z.infer<typeof ProjectFile>;

const Price = z.strictObject({ input: Dollars, output: Dollars }, { error: "an object with input and output" });

/** The user's `config.json`. */
export const UserFile = section({
  ...common,
  ...harmless,
  ...trusted,
  prices: z
    .record(z.string(), Price, { error: "an object from models to prices" })
    .describe("US dollars for a million tokens, by model as --model names it."),
  projects: z
    .record(z.string(), Options, { error: "an object from folders to options" })
    .describe("Options for everything under a folder."),
});
export type UserFile = z.infer<typeof UserFile>;
