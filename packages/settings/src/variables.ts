import { join } from "node:path";
import type { Environment } from "@reflexion/core";

import { isHosted, type Setting } from "@reflexion/model";
import { type Configuration, configurationFor } from "./configuration.ts";
import { dotenvValues, readDotenv } from "./dotenv.ts";
import type { Surroundings } from "./surroundings.ts";

export interface Variables {
  /** From the first source that sets it: the environment, the user's `.env`, the project's. */
  get(name: string): Setting | undefined;
  /** From the same source as another setting. */
  getBeside(name: string, other: Setting): Setting | undefined;
  /** All that any source holds, usable or not, so that its secrets can be hidden. */
  readonly everything: readonly Environment[];
  /** What the settings files say about the same project. */
  readonly configuration: Configuration;
  /** A sentence for each setting of a project that was not obeyed. */
  readonly ignored: readonly string[];
}

/** A project may be a stranger's, so its `.env` gives keys and the names of hosted models, and nothing else. */
const PROJECT_MAY_SET = /^(?:(?:GROQ|OPENAI|ANTHROPIC)_API_KEY|MODEL_NAME)$/;
const OUR_SETTING =
  /^(?:REFLEXION_|PISTON_|HF_ENDPOINT$|OLLAMA_(?:HOST|CONTEXT_LENGTH)$|(?:GROQ|OPENAI|ANTHROPIC)_BASE_URL$)/;

/** `projectFolders` begins with the folder that the work is in. */
export function variablesFor({ env, home, cwd }: Surroundings, projectFolders: readonly string[]): Variables {
  const configuration = configurationFor({ env, home }, projectFolders[0] ?? cwd);
  const own = [{ source: "the environment", values: env }, envFile(home)];
  const projects = [...new Set(projectFolders)].filter((folder) => folder !== home).map(envFile);
  const sources = [...own, ...projects.map(({ source, values }) => ({ source, values: allowedOf(values) }))];

  const find = (name: string, among: typeof sources): Setting | undefined => {
    const found = among.find(({ values }) => values[name]?.trim());
    return found && { value: found.values[name]?.trim() ?? "", source: found.source };
  };
  return {
    get: (name) => find(name, sources),
    getBeside: (name, other) =>
      find(
        name,
        sources.filter(({ source }) => source === other.source),
      ),
    everything: [env, ...dotenvValues([home, ...projectFolders])],
    configuration,
    ignored: [...projects.flatMap(ignoredIn), ...configuration.ignored],
  };
}

function ignoredIn({ source, values }: { source: string; values: Environment }): string[] {
  return Object.keys(values)
    .filter((name) => OUR_SETTING.test(name) && !(name in allowedOf(values)))
    .map((name) => `${name} in ${source} is ignored: a project's .env gives only API keys and hosted models' names.`);
}

function allowedOf(values: Environment): Environment {
  const isAllowed = ([name, value = ""]: [string, string | undefined]) =>
    name === "REFLEXION_MODEL" ? isHosted(value) : PROJECT_MAY_SET.test(name);
  return Object.fromEntries(Object.entries(values).filter(isAllowed));
}

function envFile(folder: string): { source: string; values: Environment } {
  const source = join(folder, ".env");
  return { source, values: readDotenv(source) };
}
