import { setTimeout as sleep } from "node:timers/promises";
import type { Completion, CompletionRequest, Provider } from "@reflexion/core";
import { costOf } from "../prices.ts";
import { withoutReasoning } from "../reasoning.ts";
import type { ModelContext } from "../settings.ts";
import { type Fault, faultOf } from "./faults.ts";
import { problemOf } from "./problems.ts";
import type { Message, Response, Service } from "./service.ts";

/** About 4,500 tokens of code. With the output budget, that fits the 8,000 a minute of Groq's free tier. */
const DEFAULT_ROOM = 15_000;
const SMALLEST_ROOM = 2500;
const SMALLEST_OUTPUT = 256;
const DEFAULT_TIMEOUT_SECONDS = 120;
const MOST_TRIES = 5;
/** A limit for the minute lifts within this. Anything longer is for the user to decide. */
const LONGEST_WAIT_MS = 90_000;

/** The one place where requests are retried. */
export function remoteProvider(spec: string, service: Service, context: ModelContext): Provider {
  const seconds = context.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
  // Once a request has been too large, the later ones start small.
  const size = { room: DEFAULT_ROOM, output: Number.POSITIVE_INFINITY };

  async function complete(request: CompletionRequest): Promise<Completion> {
    for (let tries = 1; ; tries++) {
      const prompt = request.prompt(size.room);
      const maxOutputTokens = Math.min(request.maxOutputTokens, size.output);
      const result = await sendOnce(service, { ...request, prompt, maxOutputTokens }, seconds);
      if (!("kind" in result)) return completionOf(prompt, result, service);

      const waitMs = tries < MOST_TRIES ? waitFor(result, tries) : undefined;
      if (waitMs === undefined) throw await problemOf(result, service, request.signal);
      if (result.kind === "too-large") {
        const scale = result.ratio * 0.85;
        size.room = Math.max(SMALLEST_ROOM, Math.floor(prompt.length * scale));
        size.output = Math.max(SMALLEST_OUTPUT, Math.floor(maxOutputTokens * scale));
      }
      request.notify({ type: "waiting", reason: reasonFor(result, service), ms: waitMs });
      await sleep(waitMs, undefined, { signal: request.signal });
    }
  }

  return {
    spec,
    complete,
    // If loading fails, the first call says so.
    warmUp: () => void service.load().catch(() => {}),
    close: async () => {},
  };
}

async function sendOnce(service: Service, message: Message, seconds: number): Promise<Response | Fault> {
  await service.load();
  // A client's own timeout stops at the headers. This one covers a stalled body too.
  const deadline = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    return await service.send({ ...message, signal: AbortSignal.any([message.signal, deadline]) });
  } catch (error) {
    message.signal.throwIfAborted();
    if (deadline.aborted) return { kind: "passing", message: `no answer within ${seconds} s (--model-timeout)` };
    const fault = faultOf(error);
    return fault.kind === "failed-generation" ? { text: fault.text, cutOff: false, tokens: undefined } : fault;
  }
}

/** How long to wait before the next try, or undefined if there should be none. */
function waitFor(fault: Fault, tries: number): number | undefined {
  const backOff = Math.round(250 * 2 ** tries * (0.75 + Math.random() / 2));
  if (fault.kind === "passing") return backOff;
  if (fault.kind === "too-large") return 0;
  if (fault.kind !== "rate-limit") return undefined;
  const waitMs = fault.waitMs ?? (fault.isDaily ? Number.POSITIVE_INFINITY : backOff * 8);
  return waitMs <= LONGEST_WAIT_MS ? waitMs : undefined;
}

function reasonFor(fault: Fault, { name }: Service): string {
  if (fault.kind === "rate-limit") return `${name}'s rate limit`;
  return fault.kind === "too-large" ? `the request was too large for ${name}` : `${name}: ${fault.message}`;
}

function completionOf(prompt: string, response: Response, service: Service): Completion {
  const estimate = (text: string) => Math.ceil(text.length / 4);
  const tokens = response.tokens ?? { input: estimate(prompt), output: estimate(response.text) };
  const text = withoutReasoning(response.text);
  return { prompt, text, cutOff: response.cutOff, tokens, costUsd: costOf(service.model, tokens) };
}
