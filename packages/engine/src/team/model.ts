import type { Model, ModelRole, Provider, RunEvent, RunState } from "@reflexion/core";
import { costAt } from "@reflexion/model";
import type { Redactor } from "@reflexion/redact";
import type { Ledger } from "./ledger.ts";
import { type Overrides, promptOf } from "./prompts.ts";
import type { Seat } from "./roster.ts";

/** How a team is joined to its run. */
export interface Wiring {
  /** The run so far, which holds the budget and what has been spent. */
  state(): RunState;
  redactor: Redactor;
  signal: AbortSignal;
  record(event: RunEvent): void;
}

export interface Player {
  role: ModelRole;
  seat: Seat;
  provider: Provider;
  overrides: Overrides;
  ledger: Ledger;
}

/** Every call goes through here, so no secret reaches a provider, and no call goes uncounted or over the budget. */
export function modelFor(player: Player, { redactor, signal, record }: Wiring, unwanted?: AbortSignal): Model {
  const { role, seat, provider, overrides, ledger } = player;
  return {
    isSmall: provider.isSmall,
    ask({ prompt: name, slots, ...question }) {
      const fill = promptOf(name, slots, overrides);
      const wish = { prompt: (room: number) => redactor.hide(fill(room)), maxOutputTokens: question.maxOutputTokens };
      return ledger.spend(wish, seat.price, async (allowed) => {
        unwanted?.throwIfAborted();
        const startedAt = Date.now();
        const temperature = seat.temperature ?? question.temperature;
        const request = { ...question, ...allowed, temperature, signal, unwanted, notify: record };
        const { prompt, text, cutOff, tokens } = await provider.complete(request);
        const costUsd = costAt(seat.price, tokens);
        const durationMs = Date.now() - startedAt;
        record({ type: "model-called", role, model: provider.spec, prompt, reply: text, tokens, costUsd, durationMs });
        return { text: redactor.restore(text), cutOff, tokens };
      });
    },
  };
}
