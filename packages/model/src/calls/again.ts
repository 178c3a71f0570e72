import type { Completion, Provider, Question, SizeLimits } from "@reflexion/core";

/** One call for a question. A role sees only the last, so the others cost it no attempt. */
export interface Try {
  maxOutputTokens: number;
  leastOutputTokens?: number;
  /** How many of the earlier replies were tool calls. */
  toolCalls: number;
  /** Why the question is asked again. */
  reason?: string;
}

/** Unless the user allows more. A model that needs more than this is going round in circles. */
const MOST_REPLY_TOKENS = 32_000;
const GROWTH = 4;
/** With less than this much more room, the reply would most likely be cut off again. */
const LEAST_GROWTH = 1.5;
const MOST_TOOL_CALLS = 2;

export function firstTry(question: Question, provider: Provider, limits: SizeLimits, provenTokens: number): Try {
  const usual = Math.max(question.maxOutputTokens + (provider.reasoningTokens ?? 0), provenTokens);
  const allowed = limits.replyTokens ?? usual;
  // A small model is given short limits on purpose, since it can go on without end.
  return { maxOutputTokens: provider.isSmall ? Math.min(usual, allowed) : allowed, toolCalls: 0 };
}

/** How to ask again after this reply, or undefined if it stands. */
export function nextTry(last: Try, reply: Completion, limits: SizeLimits): Try | undefined {
  if (reply.refusal !== undefined) return undefined;
  if (reply.isToolCall) {
    const reason = "the model called a tool, and it has none";
    return last.toolCalls < MOST_TOOL_CALLS ? { ...last, toolCalls: last.toolCalls + 1, reason } : undefined;
  }
  if (!reply.cutOff || !reply.outputLimit) return undefined;
  const { given, most } = reply.outputLimit;
  const maxOutputTokens = Math.min(given * GROWTH, most, limits.replyTokens ?? MOST_REPLY_TOKENS);
  const leastOutputTokens = Math.ceil(given * LEAST_GROWTH);
  if (maxOutputTokens < leastOutputTokens) return undefined;
  return { ...last, maxOutputTokens, leastOutputTokens, reason: `the reply was cut off at ${given} tokens` };
}
