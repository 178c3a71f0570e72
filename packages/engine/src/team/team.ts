import { coder } from "@reflexion/coder";
import type { Model, ModelRole, Proposer } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { agentCoder } from "./agent.ts";
import { severalDrafts } from "./drafts.ts";
import { ledgerOf } from "./ledger.ts";
import { modelFor, type Player, type Wiring } from "./model.ts";
import type { Providers } from "./providers.ts";
import type { SeatName } from "./roster.ts";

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
  const { name, seats, drafts, overrides, warnings } = providers.roster;
  const ledger = ledgerOf(wiring.state);
  for (const message of warnings) wiring.record({ type: "warning", message });

  const playerOf = (seatName: SeatName): Player | undefined => {
    const [seat, provider] = [seats[seatName], providers[seatName]];
    const role = seatName === "escalation" ? "coder" : seatName;
    return seat && provider && { role, seat, provider, overrides, ledger };
  };
  const modelOf = (role: ModelRole) => {
    const player = playerOf(role);
    return player && modelFor(player, wiring);
  };
  const coderOf = (seatName: SeatName, count: number) => {
    const spec = seats[seatName]?.spec;
    if (spec?.kind === "agent") return agentCoder({ ...spec, ...providers.launch, overrides }, wiring);
    const player = playerOf(seatName);
    return player && severalDrafts(count, (unwanted) => coder(modelFor(player, wiring, unwanted), languages));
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
