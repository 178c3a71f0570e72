import { type ModelRole, Problem, type Tokens } from "@reflexion/core";
import { type ModelSpec, type Prompts, parseSpec, type Setting } from "@reflexion/model";
import { defaultModel, modelFromVariable } from "../default-model.ts";
import type { Surroundings } from "../surroundings.ts";
import type { Variables } from "../variables.ts";
import { type Defined, ROLES, roleIn } from "./definitions.ts";
import { promptsOf } from "./overrides.ts";

export type SeatName = ModelRole | "escalation";

/** The models that a call names. */
type Flags = Partial<Record<ModelRole | "model" | "escalate", string>>;

/** Who plays a role. */
export interface Seat {
  /** `lent` is the context's own provider. */
  spec: ModelSpec | { kind: "lent"; text: string };
  /** The flag or setting that chose it. */
  source: string;
  /** Undefined leaves it to each kind of call. */
  temperature: number | undefined;
  /** From the user's settings. It outranks the published one. */
  ownPrice: Tokens | undefined;
}

/** A team with every choice made, and nothing started. */
export interface Roster {
  name: string;
  drafts: number;
  seats: Partial<Record<SeatName, Seat>>;
  prompts: Prompts;
  warnings: string[];
}

/** For each role the first of these wins: its flag, `--model`, the caller's model, REFLEXION_MODEL, the team, the default. */
export function rosterOf(team: Defined, flags: Flags, variables: Variables, context: Surroundings): Roster {
  const { definition } = team;
  const flag = (name: keyof Flags) => settingOf(flags[name], `--${name}`);
  const inFile = (value: string | undefined, key: string) =>
    settingOf(value, `teams.${team.name}.${key} in ${team.file}`);
  const callers = settingOf(context.provider?.spec ?? context.defaultSpec, "the caller's model");
  const variable = modelFromVariable(variables);
  const seatOf = ({ value, source }: Setting, temperature: number | undefined): Seat => {
    const isLent = value === context.provider?.spec;
    const spec = isLent ? { kind: "lent" as const, text: value } : parseSpec(value, source);
    return { spec, source, temperature, ownPrice: variables.configuration.prices[spec.text] };
  };

  const seats: Roster["seats"] = {};
  const warnings = new Set<string>();
  for (const role of ROLES) {
    const details = roleIn(definition, role);
    if (!details && !flags[role]) continue;
    const own = inFile(details?.model, role);
    const teams = own ?? inFile(definition.model, "model");
    const chosen = flag(role) ?? flag("model") ?? callers ?? variable ?? teams ?? defaultModel(variables, context.home);
    if (teams && chosen === variable) warnings.add(`${chosen.source} overrides the models of the team ${team.name}.`);

    const seat = seatOf(chosen, details?.temperature);
    const isMisplaced = seat.spec.kind === "agent" && role !== "coder";
    if (isMisplaced && (flags[role] || chosen === own)) throw notACoder(seat);
    // An agent that was named for every role is the coder, and works alone.
    seats[role] = isMisplaced ? seatOf({ ...chosen, value: "none" }, undefined) : seat;
  }

  const stronger = flag("escalate") ?? inFile(definition.escalate, "escalate");
  if (stronger && seats.coder?.spec.kind !== "none") seats.escalation = seatOf(stronger, seats.coder?.temperature);
  const prompts = promptsOf(team, context.env);
  return { name: team.name, drafts: definition.drafts ?? 1, seats, prompts, warnings: [...warnings] };
}

function settingOf(value: string | undefined, source: string): Setting | undefined {
  return value === undefined ? undefined : { value, source };
}

function notACoder({ source }: Seat): Problem {
  const message = `${source} names an agent, which can only be the coder.`;
  return new Problem("usage", "agent-not-coder", message, "Give that role a model, and the agent to --coder.");
}
