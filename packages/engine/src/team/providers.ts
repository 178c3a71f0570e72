import { join } from "node:path";
import { type Host, Problem, type Provider, type SizeLimits, type Tokens } from "@reflexion/core";
import { lookUp, providerFor, variablesOf } from "@reflexion/model";
import type { Variables } from "@reflexion/settings";
import { chooseTeam, type Roster, rosterOf, type Seat, type SeatName } from "@reflexion/settings/teams";
import type { Context } from "../context.ts";
import type { TeamSettings } from "./options.ts";

/** A roster's providers, by seat. A seat has none if it is empty, or an agent has it. */
export interface Providers extends Partial<Record<SeatName, Provider>> {
  roster: Roster;
  limits: SizeLimits;
  /** US dollars for a million tokens; null if unknown. */
  priceOf(seat: Seat): Promise<Tokens | null>;
  /** Those that this run made, and has to close. */
  owned: readonly Provider[];
  /** What an agent is run with. */
  launch: { host: Host; cwd: string; seconds: number | undefined };
}

type Options = TeamSettings & { maxCost?: number; maxTokens?: number };

/** Roles that name the same model share one provider, so a local model is loaded once. */
export async function providersFor(
  options: Options,
  variables: Variables,
  context: Context,
  host: Host,
): Promise<Providers> {
  const team = chooseTeam(options.team, variables.configuration);
  const roster = rosterOf(team, options, variables, context);
  const seats = Object.entries(roster.seats) as [SeatName, Seat][];
  const priceOf = async ({ spec, ownPrice }: Seat) => ownPrice ?? (await lookUp(spec.text, variables.get)).price;
  for (const [, seat] of seats) await checkBudget(seat, priceOf, options, context.home);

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
    limits: { context: options.context, replyTokens: options.replyTokens },
    priceOf,
    owned: [...made.values()].filter((provider) => provider !== undefined),
    launch: { host, cwd, seconds },
  };
}

export async function closeProviders({ owned }: Providers): Promise<void> {
  await Promise.all(owned.map((provider) => provider.close()));
}

/** A budget that could not be held is refused, never ignored. */
async function checkBudget(seat: Seat, priceOf: Providers["priceOf"], { maxCost, maxTokens }: Options, home: string) {
  const { spec } = seat;
  if (spec.kind === "agent" && (maxCost ?? maxTokens) !== undefined) {
    const message = "What an agent spends is unknown, so neither --max-cost nor --max-tokens can hold it.";
    throw new Problem("usage", "unknown-price", message, "Limit it with --attempts, or in its own command.");
  }
  if (maxCost === undefined || spec.kind === "none" || (await priceOf(seat))) return;
  const entry = `"prices": { ${JSON.stringify(spec.text)}: { "input": USD, "output": USD } }`;
  const hint = `Use --max-tokens, or give the price of a million tokens in ${join(home, "config.json")}: ${entry}`;
  throw new Problem("usage", "unknown-price", `The price of ${spec.text} is unknown, so --max-cost cannot hold.`, hint);
}
