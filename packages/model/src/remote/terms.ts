import type { CompletionRequest, SizeLimits } from "@reflexion/core";
import { mostTokensIn, promptWithin, roomWanted, SMALLEST_CONTEXT } from "../sizes.ts";
import type { Fault } from "./faults.ts";
import type { Feature, Message } from "./service.ts";

/** What the service has shown that it will take. Every later request keeps to it, whichever run makes it. */
export interface Terms {
  /** For a prompt and its reply's limit together. */
  totalTokens: number;
  outputTokens: number;
  refused: Set<Feature>;
  /** When it may be asked again. */
  notBefore: number;
}

const SMALLEST_OUTPUT = 256;
/** Of a context that cannot hold both whole, the answer's share: usually, and after it was cut off. */
const OUTPUT_SHARE = 0.38;
const LARGEST_OUTPUT_SHARE = 0.65;

export function firstTerms(): Terms {
  const unlimited = Number.POSITIVE_INFINITY;
  return { totalTokens: unlimited, outputTokens: unlimited, refused: new Set(), notBefore: 0 };
}

/** The context of a model that no table knows: 32,768 tokens, unless the user says more. Too much is soon refused. */
export function assumedContext({ context = 0, replyTokens = 0 }: SizeLimits): number {
  return Math.max(context, 20_480) + Math.max(replyTokens, 12_288);
}

/** As much of the request as the model takes, and the highest limit that its reply could be given. */
export function messageOf(request: CompletionRequest, terms: Terms, contextTokens: number) {
  const total = Math.min(contextTokens, terms.totalTokens);
  const wanted = Math.min(request.maxOutputTokens, terms.outputTokens);
  const largestShare = Math.floor(total * LARGEST_OUTPUT_SHARE);
  const share = Math.max(Math.floor(total * OUTPUT_SHARE), Math.min(request.leastOutputTokens ?? 0, largestShare));
  const prompt = promptWithin(request.prompt, roomWanted(request), total - Math.min(wanted, share));
  const left = Math.max(SMALLEST_OUTPUT, total - mostTokensIn(prompt));
  const message: Message = {
    prompt,
    maxOutputTokens: Math.min(wanted, left),
    temperature: terms.refused.has("temperature") ? undefined : request.temperature,
    refused: new Set(terms.refused),
    limits: request.limits ?? {},
  };
  return { message, mostOutputTokens: Math.min(terms.outputTokens, Math.max(left, largestShare)) };
}

/** Takes in what a fault says of the model. False if a new request would be no different. */
export function learn(terms: Terms, fault: Fault, sent: Message): boolean {
  switch (fault.kind) {
    case "unsupported":
      terms.refused.add(fault.feature);
      return !sent.refused.has(fault.feature);
    case "reply-too-long":
      terms.outputTokens = Math.min(terms.outputTokens, fault.most);
      return fault.most < sent.maxOutputTokens;
    case "too-large": {
      const estimate = mostTokensIn(sent.prompt) + sent.maxOutputTokens;
      const total = Math.max(SMALLEST_CONTEXT + SMALLEST_OUTPUT, Math.floor(totalWithin(fault.sizes, estimate)));
      terms.totalTokens = Math.min(terms.totalTokens, total);
      return total < estimate;
    }
    default:
      return false;
  }
}

function totalWithin(sizes: { limit: number; requested: number } | undefined, estimate: number): number {
  if (!sizes) return estimate * 0.5;
  if (sizes.requested <= estimate) return Math.min(sizes.limit, estimate) * 0.95;
  // The server counts more tokens than the estimate does, so its limit is lower in the estimate's terms.
  return estimate * Math.min(1, sizes.limit / sizes.requested) * 0.85;
}
