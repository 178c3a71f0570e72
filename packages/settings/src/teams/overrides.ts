import { dirname } from "node:path";
import type { Environment, ModelRole } from "@reflexion/core";
import { packageFile, readUserFile } from "@reflexion/files";
import { type Prompts, shippedNames, shippedPrompt, slotsIn } from "@reflexion/model";
import { pathFrom } from "../paths.ts";
import { badSetting } from "../read-file.ts";
import { type Defined, ROLES, roleIn } from "./definitions.ts";

/** What a role's `prompt` replaces. */
const MAIN_PROMPTS: Record<ModelRole, string[]> = {
  planner: ["plan"],
  coder: ["write", "repair", "repair-file", "agent"],
  reflector: ["reflect"],
  evaluator: ["review"],
};

/** A repair is shown the whole brief, so its slots are the ones that any prompt may use. */
const COMMON_SLOTS_OF = "repair";

/** Reads and checks a team's prompts, so that a mistake in one is found before any call is paid for. */
export function promptsOf({ name, file, definition }: Defined, env: Environment): Prompts {
  const folder = packageFile("prompts");
  const overrides = new Map<string, { file: string; template: string }>();
  if (!file) return { folder, overrides };
  const replace = (prompts: readonly string[], path: string, key: string) => {
    const source = pathFrom(dirname(file), path, env);
    const template = readUserFile(source, `teams.${name}.${key} in ${file}`);
    checkSlots(
      source,
      template,
      [COMMON_SLOTS_OF, ...prompts].map((prompt) => shippedPrompt(folder, prompt)),
    );
    for (const prompt of prompts) overrides.set(prompt, { file: source, template });
  };

  for (const role of ROLES) {
    const path = roleIn(definition, role)?.prompt;
    if (path) replace(MAIN_PROMPTS[role], path, `${role}.prompt`);
  }
  for (const [prompt, path] of Object.entries(definition.prompts ?? {})) {
    const known = shippedNames(folder);
    if (!known.includes(prompt)) {
      throw badSetting(`${file}: teams.${name}.prompts.${prompt} names no prompt.`, `Use one of: ${known.join(", ")}.`);
    }
    replace([prompt], path, `prompts.${prompt}`);
  }
  return { folder, overrides };
}

function checkSlots(file: string, template: string, shipped: readonly string[]): void {
  const allowed = new Set(shipped.flatMap(slotsIn));
  const hint = `It may use: ${[...allowed].map((slot) => `{{${slot}}}`).join(", ")}.`;
  const used = slotsIn(template);
  const unknown = used.find((slot) => !allowed.has(slot));
  if (unknown) throw badSetting(`${file} has the unknown slot {{${unknown}}}.`, hint);
  if (used.length === 0) {
    throw badSetting(`${file} has no slot. It is the whole prompt, so the model would not see the task.`, hint);
  }
}
