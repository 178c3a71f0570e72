import { setTimeout as sleep } from "node:timers/promises";
import type { Completion, CompletionRequest, Provider, SizeLimits } from "@reflexion/core";
import { networkOf, proxyNote } from "../network.ts";
import { lookUp } from "../prices.ts";
import type { ModelContext } from "../settings.ts";
import type { Fault } from "./faults.ts";
import { problemOf } from "./problems.ts";
import { sendOnce } from "./send.ts";
import type { Message, Service } from "./service.ts";
import { assumedContext, firstTerms, learn, messageOf } from "./terms.ts";

const DEFAULT_TIMEOUT_SECONDS = 120;
/** A longer reply is given the time that it takes at this speed. */
const SLOW_TOKENS_A_SECOND = 40;
const MOST_TRIES = 5;
/** Enough to learn each thing that a model may refuse. These are no tries: nothing has failed twice. */
const MOST_LESSONS = 10;
/** A limit for the minute lifts within this. Anything longer is for the user to decide. */
const LONGEST_WAIT_MS = 90_000;

/** The one place where failed requests are retried. */
export function remoteProvider(spec: string, service: Service, context: ModelContext): Provider {
  const terms = firstTerms();
  const network = networkOf(context);

  const contextTokens = async (limits: SizeLimits = {}) =>
    service.contextTokens?.(limits) ?? (await lookUp(spec, context.setting)).contextTokens ?? assumedContext(limits);

  function secondsFor({ maxOutputTokens }: Message): number {
    const usual = service.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
    return context.timeoutSeconds ?? Math.max(usual, Math.ceil(maxOutputTokens / SLOW_TOKENS_A_SECOND));
  }

  async function complete(request: CompletionRequest): Promise<Completion> {
    const limitedMs = terms.notBefore - Date.now();
    if (limitedMs > 0) await wait(request, `${service.name}'s rate limit`, limitedMs);
    const window = await contextTokens(request.limits);
    for (let tries = 1, lessons = 0; ; ) {
      const { message, mostOutputTokens } = messageOf(request, terms, window);
      const seconds = secondsFor(message);
      const result = await sendOnce(service, message, request, { send: network(seconds), seconds });
      if (!("kind" in result))
        return { ...result, outputLimit: { given: message.maxOutputTokens, most: mostOutputTokens } };

      if (learn(terms, result, message) && lessons++ < MOST_LESSONS) {
        if (result.kind === "too-large") await wait(request, `the request was too large for ${service.name}`, 0);
        continue;
      }
      const waitMs = tries < MOST_TRIES ? waitFor(result, tries++) : undefined;
      if (waitMs === undefined) {
        const endpoint = { ...service, spec, fetch: network(), proxyNote: proxyNote(context, service.address.url) };
        throw await problemOf(result, endpoint, request.signal);
      }
      const isLimit = result.kind === "rate-limit";
      if (isLimit || result.waitMs !== undefined) terms.notBefore = Date.now() + waitMs;
      await wait(request, isLimit ? `${service.name}'s rate limit` : `${service.name}: ${result.message}`, waitMs);
    }
  }

  function warmUp(): void {
    // Node loads `fetch` when it or one of its classes is first used.
    new Headers();
    // If loading fails, the first call says so.
    Promise.all([service.load(), contextTokens()]).catch(() => {});
  }

  return {
    spec,
    reasoningTokens: service.reasoningTokens,
    complete,
    warmUp,
    close: async () => {},
  };
}

/** How long to wait before the next try, or undefined if there should be none. */
function waitFor(fault: Fault, tries: number): number | undefined {
  const waitMs = askedOrUsualWait(fault, Math.round(250 * 2 ** tries * (0.75 + Math.random() / 2)));
  return waitMs !== undefined && waitMs <= LONGEST_WAIT_MS ? waitMs : undefined;
}

function askedOrUsualWait(fault: Fault, backOffMs: number): number | undefined {
  switch (fault.kind) {
    case "passing":
      return fault.waitMs ?? backOffMs;
    case "rate-limit":
      return fault.waitMs ?? (fault.isDaily ? undefined : backOffMs * 8);
    case "rejected":
      return fault.waitMs;
    default:
      return undefined;
  }
}

async function wait({ signal, unwanted = signal, notify }: CompletionRequest, reason: string, ms: number) {
  unwanted.throwIfAborted();
  notify({ type: "waiting", reason, ms });
  await sleep(ms, undefined, { signal: AbortSignal.any([signal, unwanted]) });
}
