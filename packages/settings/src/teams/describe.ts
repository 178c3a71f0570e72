import type { Tokens } from "@reflexion/core";
import { listingOf } from "@reflexion/model/listing";
import { projectFolders } from "../configuration.ts";
import type { Surroundings } from "../surroundings.ts";
import { type Variables, variablesFor } from "../variables.ts";
import { allTeams, chooseTeam } from "./definitions.ts";
import { rosterOf, type Seat, type SeatName } from "./roster.ts";

export interface TeamList {
  version: 1;
  teams: TeamSummary[];
}

export interface TeamSummary {
  name: string;
  description: string;
  /** Whether it is the one that runs when `--team` names none. */
  isDefault: boolean;
  /** Where it is defined; null if it is built in. */
  file: string | null;
  drafts: number;
  roles: RoleSummary[];
  /** The files that replace prompts, by the prompt's name. */
  prompts: Record<string, string>;
}

export interface RoleSummary {
  role: SeatName;
  model: string;
  /** The flag or setting that chose the model. */
  source: string;
  temperature: number | null;
  /** US dollars for a million tokens; null if unknown. */
  price: Tokens | null;
}

/** What each team would use here. It checks every team's settings and prompts, and calls no model. */
export function describeTeams(context: Surroundings, options: { model?: string } = {}): TeamList {
  const variables = variablesFor(context, projectFolders(context.cwd));
  const chosen = chooseTeam(undefined, variables.configuration);
  const warnings = [...variables.ignored, ...chosen.warnings];
  const teams = allTeams(variables.configuration).map((team): TeamSummary => {
    const roster = rosterOf(team, { model: options.model }, variables, context);
    warnings.push(...roster.warnings);
    return {
      name: team.name,
      description: team.definition.description ?? "",
      isDefault: team.name === chosen.name,
      file: team.file ?? null,
      drafts: roster.drafts,
      roles: (Object.entries(roster.seats) as [SeatName, Seat][]).map((entry) => roleSummary(entry, variables)),
      prompts: Object.fromEntries([...roster.prompts.overrides].map(([prompt, { file }]) => [prompt, file])),
    };
  });
  for (const message of warnings) context.warn(message);
  return { version: 1, teams };
}

function roleSummary(
  [role, { spec, source, temperature, ownPrice }]: [SeatName, Seat],
  { get }: Variables,
): RoleSummary {
  const price = ownPrice ?? listingOf(spec.text, get).price;
  return { role, model: spec.text, source, temperature: temperature ?? null, price };
}
