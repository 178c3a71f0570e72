import { coder, severalDrafts } from "@reflexion/coder";
import type { Model, ModelRole, Proposer } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { ledgerOf, type Player, playerOf, type Wiring } from "@reflexion/model";
import type { SeatName } from "@reflexion/settings/teams";
import { agentCoder } from "./agent.ts";
import type { Providers } from "./providers.ts";

/** The loop does without a role that is absent. */
export interface Team {
  name: string;
  planner?: Model;
  /** The planner, or in a team without one the coder's model. */
  testWriter?: Model;
  coder?: Proposer;
  reflector?: Model;
  /** Present only when the review is on. */
  evaluator?: Model;
  /** A stronger coder, for when the first is stuck. */
  escalation?: { spec: string; coder: Proposer };
}

export function teamOf(providers: Providers, wiring: Wiring): Team {
  const { name, seats, drafts, prompts, warnings } = providers.roster;
  const ledger = ledgerOf(wiring.state);
  for (const message of warnings) wiring.record({ type: "warning", message });

  const playerIn = (seatName: SeatName): Player | undefined => {
    const [seat, provider] = [seats[seatName], providers[seatName]];
    const role = seatName === "escalation" ? "coder" : seatName;
    if (!seat || !provider) return undefined;
    const price = () => providers.priceOf(seat);
    return playerOf(
      { role, provider, temperature: seat.temperature, price, limits: providers.limits, prompts, ledger },
      wiring,
    );
  };
  const modelOf = (role: ModelRole) => playerIn(role)?.();
  const coderOf = (seatName: SeatName, count: number) => {
    const spec = seats[seatName]?.spec;
    if (spec?.kind === "agent") return agentCoder({ ...spec, ...providers.launch, prompts }, wiring);
    const player = playerIn(seatName);
    return player && severalDrafts(count, (unwanted) => coder(player(unwanted), languages));
  };

  // The stronger model costs more, so it is asked for one draft at a time.
  const stronger = coderOf("escalation", 1);
  return {
    name,
    planner: modelOf("planner"),
    testWriter: modelOf("planner") ?? modelOf("coder"),
    coder: coderOf("coder", drafts),
    reflector: modelOf("reflector"),
    evaluator: modelOf("evaluator"),
    escalation: seats.escalation && stronger && { spec: seats.escalation.spec.text, coder: stronger },
  };
}
