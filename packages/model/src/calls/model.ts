import {
  type Answer,
  type Completion,
  clip,
  type Model,
  type ModelRole,
  Problem,
  type Provider,
  type Question,
  type RunEvent,
  type RunState,
  type SizeLimits,
  type Tokens,
} from "@reflexion/core";
import { costAt } from "../prices.ts";
import { mostTokensIn, promptWithin } from "../sizes.ts";
import { firstTry, nextTry, type Try } from "./again.ts";
import type { Ledger } from "./ledger.ts";
import { type Prompts, promptOf } from "./prompts.ts";

/** How a team is joined to its run. */
export interface Wiring {
  /** The run so far, which holds the budget and what has been spent. */
  state(): RunState;
  redactor: { hide(text: string): string; restore(text: string): string };
  signal: AbortSignal;
  record(event: RunEvent): void;
}

export interface Casting {
  role: ModelRole;
  provider: Provider;
  /** Undefined leaves it to each question. */
  temperature: number | undefined;
  price(): Promise<Tokens | null>;
  limits: SizeLimits;
  prompts: Prompts;
  ledger: Ledger;
}

/** Gives the role's model. `unwanted` fires when its answers are no longer needed. */
export type Player = (unwanted?: AbortSignal) => Model;

const NO_TOOLS = "\n\nNo tools are available. Answer in plain text, in the form that is asked for above.";

/** Every call goes through here, so no secret reaches a provider, and no call goes uncounted or over the budget. */
export function playerOf(casting: Casting, wiring: Wiring): Player {
  const { provider, limits } = casting;
  /** A model that needed a longer reply once starts with that, so that a cut-off is not paid for at every step. */
  let provenTokens = 0;

  async function ask(question: Question, unwanted: AbortSignal | undefined): Promise<Answer> {
    let current = firstTry(question, provider, limits, provenTokens);
    let completion = await call(question, current, casting, wiring, unwanted);
    for (let next = nextTry(current, completion, limits); next; next = nextTry(current, completion, limits)) {
      const again = await call(question, next, casting, wiring, unwanted).catch(unlessBudgetSpent);
      if (!again) break;
      current = next;
      completion = again;
    }
    if (completion.refusal !== undefined) throw refused(provider, completion.refusal);
    if (current.leastOutputTokens && !completion.cutOff) provenTokens = current.maxOutputTokens;
    return { text: completion.isToolCall ? "" : wiring.redactor.restore(completion.text), cutOff: completion.cutOff };
  }

  return (unwanted) => ({ isSmall: provider.isSmall, ask: (question) => ask(question, unwanted) });
}

async function call(
  { prompt: name, slots, ...question }: Question,
  { maxOutputTokens, leastOutputTokens, toolCalls, reason }: Try,
  { role, provider, limits, ...casting }: Casting,
  { redactor, signal, record }: Wiring,
  unwanted: AbortSignal | undefined,
): Promise<Completion> {
  const fill = promptOf(name, slots, casting.prompts);
  const hidden = (room: number) => redactor.hide(fill(room)) + (toolCalls > 0 ? NO_TOOLS : "");
  const wish = { prompt: heldTo(limits, hidden), extraRoom: question.extraRoom, maxOutputTokens, leastOutputTokens };
  const price = await casting.price();
  return casting.ledger.spend(wish, price, async (allowed) => {
    unwanted?.throwIfAborted();
    if (reason) record({ type: "waiting", reason, ms: 0 });
    const startedAt = Date.now();
    const temperature = casting.temperature ?? question.temperature;
    const request = { ...question, ...allowed, temperature, limits, signal, unwanted, notify: record };
    const completion = await provider.complete(request);
    const { prompt, text, refusal, tokens } = completion;
    const usage = { tokens, costUsd: costAt(price, tokens), durationMs: Date.now() - startedAt };
    record({ type: "model-called", role, model: provider.spec, prompt, reply: text || (refusal ?? ""), ...usage });
    return completion;
  });
}

/** With no budget to ask again, the role is given the reply that there is. */
function unlessBudgetSpent(error: unknown): undefined {
  if (error instanceof Problem && error.code === "budget-spent") return undefined;
  throw error;
}

function heldTo({ context }: SizeLimits, fill: (room: number) => string): (room: number) => string {
  if (context === undefined) return fill;
  return (room) => {
    const prompt = promptWithin(fill, room, context);
    const tokens = mostTokensIn(prompt);
    if (tokens <= context) return prompt;
    const message = `The shortest prompt takes about ${tokens} tokens, and --context allows ${context}.`;
    throw new Problem("usage", "context-too-small", message, "Raise --context, or shorten the task or the hint.");
  };
}

function refused({ spec }: Provider, words: string): Problem {
  const message = `${spec} refused to answer${words ? `: ${clip(words, 400)}` : "."}`;
  const hint = "Choose another model with --model, or say what the code is for with --hint.";
  return new Problem("provider", "provider-refusal", message, hint);
}
