import { Problem } from "@reflexion/core";
import { isHosted } from "@reflexion/model";
import type { Configuration } from "../configuration.ts";
import { PRESET_NAMES, type TeamDefinition } from "../file-schema.ts";

export const ROLES = ["planner", "coder", "reflector", "evaluator"] as const;

export interface Defined {
  name: string;
  /** Undefined for a preset. */
  file: string | undefined;
  /** With whatever it inherits. */
  definition: TeamDefinition;
}

const PRESETS: Record<(typeof PRESET_NAMES)[number], TeamDefinition> = {
  fast: { description: "The coder alone, reflecting in its own reply." },
  standard: { description: "Planner, coder and reflector.", planner: true, reflector: true },
  thorough: {
    description: "The standard team, with three drafts at once and a review of each pass.",
    planner: true,
    reflector: true,
    evaluator: true,
    drafts: 3,
  },
};

/** The presets, then the teams in the settings files. */
export function allTeams({ teams }: Configuration): Defined[] {
  const presets = PRESET_NAMES.map((name) => ({ name, file: undefined, definition: PRESETS[name] }));
  const own = [...teams].map(([name, { file, definition }]) => ({
    name,
    file,
    definition: { ...PRESETS[definition.extends ?? "standard"], description: "", ...definition },
  }));
  return [...presets, ...own];
}

/** The team that the flag names, or else the settings. */
export function chooseTeam(flag: string | undefined, configuration: Configuration): Defined & { warnings: string[] } {
  const teams = allTeams(configuration);
  const named = (name: string, where: string) => {
    const team = teams.find((known) => known.name === name);
    if (team) return team;
    const hint = `Use one of: ${teams.map((known) => known.name).join(", ")}.`;
    throw new Problem("usage", "unknown-team", `${where} is "${name}", and there is no such team.`, hint);
  };
  if (flag) return { ...named(flag, "--team"), warnings: [] };

  const warnings: string[] = [];
  for (const { file, isUsers, options } of configuration.layers.toReversed()) {
    if (!options.team) continue;
    const team = named(options.team, `team in ${file}`);
    if (isUsers || specsIn(team.definition).every(isHosted)) return { ...team, warnings };
    warnings.push(`team in ${file} is ignored: a project can choose only a team of hosted models.`);
  }
  return { ...named("standard", "The default team"), warnings };
}

/** A role in its longest form, or undefined if the team does without it. */
export function roleIn(definition: TeamDefinition, role: (typeof ROLES)[number]) {
  const given = definition[role] ?? role === "coder";
  if (typeof given === "object") return given;
  if (typeof given === "string") return { model: given };
  return given ? {} : undefined;
}

function specsIn(definition: TeamDefinition): string[] {
  const specs = [definition.model, definition.escalate, ...ROLES.map((role) => roleIn(definition, role)?.model)];
  return specs.filter((spec) => spec !== undefined);
}
