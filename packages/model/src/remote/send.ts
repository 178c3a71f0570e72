import { type Completion, type CompletionRequest, Problem } from "@reflexion/core";
import type { Fetch } from "../network.ts";
import { withoutReasoning } from "../reasoning.ts";
import { estimateTokens } from "../sizes.ts";
import { endingIn } from "./bodies.ts";
import { type Fault, faultIn, faultOf } from "./faults.ts";
import type { Message, Response, Service } from "./service.ts";
import { isToolCall } from "./tool-call.ts";
import { tapped } from "./wire.ts";

/** Sends the message once. What the server answered outranks what the client made of it. */
export async function sendOnce(
  service: Service,
  message: Message,
  request: CompletionRequest,
  { send, seconds }: { send: Fetch; seconds: number },
): Promise<Completion | Fault> {
  await service.load();
  // A client's own timeout stops at the headers. This one covers a stalled body too.
  const deadline = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const signal = AbortSignal.any([request.signal, deadline]);
  const wire = tapped(send, signal);
  const result = await service.send(message, { fetch: wire.fetch, signal }).catch((error: unknown) => ({ error }));

  const exchange = wire.exchange();
  const fault = exchange && faultIn(exchange);
  const wantsJson = request.shape !== undefined || request.codeIn === "json";
  if (fault?.kind === "refusal")
    return { ...completionOf(message, { text: "", tokens: undefined }), refusal: fault.message };
  if (fault?.kind === "failed-generation") {
    const completion = completionOf(message, { text: fault.text, tokens: undefined });
    return { ...completion, isToolCall: isToolCall(completion.text, { wantsJson, isSuspect: fault.isToolUse }) };
  }
  if (fault) return fault;
  if ("error" in result) {
    request.signal.throwIfAborted();
    if (deadline.aborted) return { kind: "passing", message: `no answer within ${seconds} s (--model-timeout)` };
    rethrowProblemIn(result.error);
    return faultOf(result.error);
  }

  const { cutOff, refusal, toolCall } = endingIn(exchange?.body);
  const completion = { ...completionOf(message, result), cutOff, refusal };
  if (refusal !== undefined) return { ...completion, refusal: refusal || completion.text };
  // Beside a call, only a code block can still be an answer. Prose would just announce the call.
  if (toolCall && !completion.text.includes("```")) return { ...completion, text: toolCall, isToolCall: true };
  return { ...completion, isToolCall: isToolCall(completion.text, { wantsJson, isSuspect: false }) };
}

function completionOf({ prompt }: Message, { text, tokens }: Response): Completion {
  const estimate = { input: estimateTokens(prompt), output: estimateTokens(text) };
  return { prompt, text: withoutReasoning(text), cutOff: false, tokens: tokens ?? estimate };
}

/** A client wraps whatever its `fetch` throws, such as the Problem with a proxy's address. */
function rethrowProblemIn(error: unknown): void {
  if (error instanceof Problem) throw error;
  if (error instanceof Error) rethrowProblemIn(error.cause);
}
