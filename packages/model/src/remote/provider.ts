import { setTimeout as sleep } from "node:timers/promises";
import type { Completion, CompletionRequest, Provider } from "@reflexion/core";

import { withoutReasoning } from "../reasoning.ts";
import type { ModelContext } from "../settings.ts";
import { estimateTokens, ROOM, SMALLEST_ROOM } from "../sizes.ts";
import { type Fault, faultOf } from "./faults.ts";
import { problemOf } from "./problems.ts";
import type { Message, Response, Service } from "./service.ts";

const SMALLEST_OUTPUT = 256;
const DEFAULT_TIMEOUT_SECONDS = 120;
const MOST_TRIES = 5;
/** A limit for the minute lifts within this. Anything longer is for the user to decide. */
const LONGEST_WAIT_MS = 90_000;
/** Loading blocks this thread, so it waits until the first check is likely to be running. */
const HEAD_START_MS = 40;

/** What the service has shown that it will take. Every later request keeps to it, whichever run makes it. */
interface Terms {
  room: number;
  output: number;
  takesTemperature: boolean;
  /** When its rate limit lifts. */
  notBefore: number;
}

/** The one place where requests are retried. */
export function remoteProvider(spec: string, service: Service, context: ModelContext): Provider {
  const seconds = context.timeoutSeconds ?? service.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
  const terms = firstTerms(service);

  async function complete(request: CompletionRequest): Promise<Completion> {
    const limitedMs = terms.notBefore - Date.now();
    if (limitedMs > 0) await wait(request, `${service.name}'s rate limit`, limitedMs);
    for (let tries = 1; ; tries++) {
      const message = messageOf(request, terms);
      const result = await sendOnce(service, message, seconds);
      if (!("kind" in result)) return completionOf(message.prompt, result);

      const waitMs = tries < MOST_TRIES ? waitFor(result, tries) : undefined;
      if (waitMs === undefined) throw await problemOf(result, { ...service, spec }, request.signal);
      Object.assign(terms, termsAfter(result, message, waitMs));
      if (result.kind !== "no-temperature") await wait(request, reasonFor(result, service), waitMs);
    }
  }

  return {
    spec,
    complete,
    warmUp: () => void setTimeout(() => preload(service), HEAD_START_MS).unref(),
    close: async () => {},
  };
}

function preload(service: Service): void {
  // Node loads `fetch` when it or one of its classes is first used.
  new Headers();
  // If loading fails, the first call says so.
  service.load().catch(() => {});
}

function firstTerms({ contextTokens = Number.POSITIVE_INFINITY }: Service): Terms {
  // Code takes about three characters a token.
  const room = Math.min(ROOM, Math.floor(contextTokens * 0.62 * 3));
  return { room, output: Math.floor(contextTokens * 0.38), takesTemperature: true, notBefore: 0 };
}

function messageOf(request: CompletionRequest, terms: Terms): Message {
  return {
    prompt: request.prompt(terms.room),
    maxOutputTokens: Math.min(request.maxOutputTokens, terms.output),
    temperature: terms.takesTemperature ? request.temperature : undefined,
    signal: request.signal,
  };
}

function termsAfter(fault: Fault, { prompt, maxOutputTokens }: Message, waitMs: number): Partial<Terms> {
  if (fault.kind === "no-temperature") return { takesTemperature: false };
  if (fault.kind === "rate-limit") return { notBefore: Date.now() + waitMs };
  if (fault.kind !== "too-large") return {};
  const scale = fault.ratio * 0.85;
  return {
    room: Math.max(SMALLEST_ROOM, Math.floor(prompt.length * scale)),
    output: Math.max(SMALLEST_OUTPUT, Math.floor(maxOutputTokens * scale)),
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
  if (fault.kind === "too-large" || fault.kind === "no-temperature") return 0;
  if (fault.kind !== "rate-limit") return undefined;
  const waitMs = fault.waitMs ?? (fault.isDaily ? Number.POSITIVE_INFINITY : backOff * 8);
  return waitMs <= LONGEST_WAIT_MS ? waitMs : undefined;
}

async function wait({ signal, unwanted = signal, notify }: CompletionRequest, reason: string, ms: number) {
  unwanted.throwIfAborted();
  notify({ type: "waiting", reason, ms });
  await sleep(ms, undefined, { signal: AbortSignal.any([signal, unwanted]) });
}

function reasonFor(fault: Fault, { name }: Service): string {
  if (fault.kind === "rate-limit") return `${name}'s rate limit`;
  return fault.kind === "too-large" ? `the request was too large for ${name}` : `${name}: ${fault.message}`;
}

function completionOf(prompt: string, response: Response): Completion {
  const tokens = response.tokens ?? { input: estimateTokens(prompt), output: estimateTokens(response.text) };
  const text = withoutReasoning(response.text);
  return { prompt, text, cutOff: response.cutOff, tokens };
}
