import { Problem } from "@reflexion/core";
import type { Fetch } from "../network.ts";
import type { Fault } from "./faults.ts";
import type { Service } from "./service.ts";

type Endpoint = Service & { spec: string; fetch: Fetch; proxyNote: string };

/** A fault that retrying will not mend, as a cause and a next step. */
export async function problemOf(fault: Fault, service: Endpoint, signal: AbortSignal): Promise<Problem> {
  const problem = (message: string, hint: string) => new Problem("provider", `provider-${fault.kind}`, message, hint);
  const { name, key } = service;
  switch (fault.kind) {
    case "bad-key":
      if (!key) return problem(`${name} at ${placeOf(service)} asks for a key.`, "Check the address.");
      if (!key.source) return problem(`${name} asks for a key, and ${key.name} is not set.`, `Set ${key.name}.`);
      return problem(`${name} refused ${key.name}, which came from ${key.source}.`, `Put a valid key in ${key.name}.`);
    case "unknown-model":
      return problem(`${name} does not serve ${service.spec}: ${fault.message}`, await modelsOnOffer(service, signal));
    case "rate-limit":
      return problem(
        `${name}'s ${fault.isDaily ? "daily" : "rate"} limit is reached${resetTime(fault.waitMs)}.`,
        "Try again then, or choose another model with --model.",
      );
    case "too-large":
      return problem(
        `Even a small request is too large for ${name}: ${fault.message}`,
        "Choose another model with --model.",
      );
    case "passing":
      if (fault.waitMs) {
        const message = `${name} is unavailable${resetTime(fault.waitMs)}: ${fault.message}`;
        return problem(message, "Try again then, or choose another model with --model.");
      }
      return problem(
        `${name} kept failing at ${placeOf(service)}: ${fault.message}`,
        `Check that the server is up and that ${service.address.name} names it, or try again later.${service.proxyNote}`,
      );
    case "rejected":
    case "unsupported":
    case "reply-too-long":
    case "refusal":
    case "failed-generation":
      return problem(
        `${name} rejected the request: ${fault.message}`,
        "Check the account, or choose another model with --model.",
      );
  }
}

/** The address without any password in it, and where it came from. */
function placeOf({ address: { url, name, source } }: Service): string {
  const plain = url.replace(/\/\/[^/]*@/, "//");
  return source ? `${plain} (${name} in ${source})` : plain;
}

function resetTime(waitMs: number | undefined): string {
  if (waitMs === undefined) return "";
  const time = new Date(Date.now() + waitMs).toTimeString().slice(0, 5);
  return `; it lifts in ${Math.ceil(waitMs / 60_000)} min, at ${time}`;
}

async function modelsOnOffer(service: Endpoint, signal: AbortSignal): Promise<string> {
  try {
    const soon = AbortSignal.any([signal, AbortSignal.timeout(10_000)]);
    const models = await service.listModels((url, init) => service.fetch(url, { ...init, signal: soon }));
    if (models.length === 0) return `${service.name} has no models yet: add one there first.`;
    return `Give --model one that is on offer: ${models.sort().join(", ")}.`;
  } catch {
    return `Check the model's name, and the address ${placeOf(service)}.`;
  }
}
