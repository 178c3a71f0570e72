import { coder } from "@reflexion/coder";
import type { Model, ModelRole, Proposer, Provider, RunEvent, RunState } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import type { Redactor } from "@reflexion/redact";
import { fillPrompt, loadPrompt } from "./prompts.ts";
import type { Providers } from "./providers.ts";

/** The loop does without a role that is absent. */
export interface Team {
  name: string;
  planner?: Model;
  coder?: Proposer;
  reflector?: Model;
  /** Present only when the review is on. */
  evaluator?: Model;
  /** A stronger coder, for when the first is stuck. */
  escalation?: { spec: string; coder: Proposer };
}

interface Wiring {
  /** The run so far, which holds the budget and what has been spent. */
  state?(): RunState;
  redactor: Redactor;
  signal: AbortSignal;
  record(event: RunEvent): void;
}

export function teamOf(providers: Providers, wiring: Wiring): Team {
  const modelOf = (role: ModelRole) => providers[role] && modelFor(role, providers[role], wiring);
  const coderModel = modelOf("coder");
  return {
    name: "standard",
    planner: modelOf("planner"),
    coder: coderModel && coder(coderModel, languages),
    reflector: modelOf("reflector"),
  };
}

/** Every call goes through here, so no secret reaches a provider and no call goes uncounted. */
function modelFor(role: ModelRole, provider: Provider, { redactor, signal, record }: Wiring): Model {
  return {
    async ask({ prompt: name, slots, ...question }) {
      const template = loadPrompt(name);
      const startedAt = Date.now();
      const { prompt, text, cutOff, tokens, costUsd } = await provider.complete({
        ...question,
        prompt: (room) => redactor.hide(fillPrompt(template, slots(room - template.length))),
        signal,
        notify: record,
      });
      const durationMs = Date.now() - startedAt;
      record({ type: "model-called", role, model: provider.spec, prompt, reply: text, tokens, costUsd, durationMs });
      return { text: redactor.restore(text), cutOff };
    },
  };
}
