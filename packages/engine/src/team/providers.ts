import { join } from "node:path";
import { type Host, Problem, type Provider } from "@reflexion/core";
import { providerFor, variablesOf } from "@reflexion/model";
import type { Context } from "../context.ts";
import type { Variables } from "../settings/variables.ts";
import { chooseTeam } from "./definitions.ts";
import type { TeamSettings } from "./options.ts";
import { type Roster, rosterOf, type Seat, type SeatName } from "./roster.ts";

/** A roster's providers, by seat. A seat has none if it is empty, or an agent has it. */
export interface Providers extends Partial<Record<SeatName, Provider>> {
  roster: Roster;
  /** Those that this run made, and has to close. */
  owned: readonly Provider[];
  /** What an agent is run with. */
  launch: { host: Host; cwd: string; seconds: number | undefined };
}

type Options = TeamSettings & { maxCost?: number; maxTokens?: number };

/** Roles that name the same model share one provider, so a local model is loaded once. */
export function providersFor(options: Options, variables: Variables, context: Context, host: Host): Providers {
  const team = chooseTeam(options.team, variables.configuration);
  const roster = rosterOf(team, options, variables, context);
  const seats = Object.entries(roster.seats) as [SeatName, Seat][];
  for (const [, seat] of seats) checkBudget(seat, options, context);

  const { home, cwd } = context;
  const { modelTimeout: seconds, seed } = options;
  const made = new Map<string, Provider | undefined>();
  const providerOf = ({ spec }: Seat) => {
    if (spec.kind === "lent") return context.provider;
    const modelContext = { setting: variables.get, home, cwd, host, timeoutSeconds: seconds, seed };
    if (context.pool) {
      // Projects may bring their own keys, and each key has its own limit.
      const key = JSON.stringify([spec.text, ...variablesOf(spec).map((name) => variables.get(name)?.value)]);
      return context.pool(key, () => providerFor(spec, modelContext));
    }
    if (!made.has(spec.text)) made.set(spec.text, providerFor(spec, modelContext));
    return made.get(spec.text);
  };
  return {
    ...Object.fromEntries(seats.map(([name, seat]) => [name, providerOf(seat)])),
    roster: { ...roster, warnings: [...team.warnings, ...roster.warnings] },
    owned: [...made.values()].filter((provider) => provider !== undefined),
    launch: { host, cwd, seconds },
  };
}

export async function closeProviders({ owned }: Providers): Promise<void> {
  await Promise.all(owned.map((provider) => provider.close()));
}

/** A budget that could not be held is refused, never ignored. */
function checkBudget({ spec, price }: Seat, { maxCost, maxTokens }: Options, { home }: Context): void {
  if (spec.kind === "agent" && (maxCost ?? maxTokens) !== undefined) {
    const message = "What an agent spends is unknown, so neither --max-cost nor --max-tokens can hold it.";
    throw new Problem("usage", "unknown-price", message, "Limit it with --attempts, or in its own command.");
  }
  if (maxCost === undefined || price || spec.kind === "none") return;
  const entry = `"prices": { ${JSON.stringify(spec.text)}: { "input": USD, "output": USD } }`;
  const hint = `Use --max-tokens, or give the price of a million tokens in ${join(home, "config.json")}: ${entry}`;
  throw new Problem("usage", "unknown-price", `The price of ${spec.text} is unknown, so --max-cost cannot hold.`, hint);
}
