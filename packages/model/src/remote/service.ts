import { Problem, type SizeLimits, type Tokens } from "@reflexion/core";
import * as z from "zod";
import type { Fetch } from "../network.ts";
import type { ModelContext, Setting } from "../settings.ts";

/** A part of a request that some models or servers refuse. `chat` and `responses` are OpenAI's two APIs. */
export type Feature = "temperature" | "effort" | "max_tokens" | "max_completion_tokens" | "chat" | "responses";

export interface Message {
  prompt: string;
  maxOutputTokens: number;
  /** Undefined for a model that refuses one. */
  temperature: number | undefined;
  refused: ReadonlySet<Feature>;
  limits: SizeLimits;
}

/** What the client is to send it with. The signal holds the deadline, so a client's own timeout is put out of reach. */
export interface Line {
  fetch: typeof fetch;
  signal: AbortSignal;
}

export interface Response {
  text: string;
  /** Undefined if the server did not count them. */
  tokens: Tokens | undefined;
}

/** The longest that a timer can run. */
export const NO_TIMEOUT_MS = 2 ** 31 - 1;
/** Reasoning spends the reply's limit, the budget and time, and a check judges the answer anyway. */
export const EFFORT = "low";
/** What a model that reasons at that effort is given beside its answer. */
export const REASONING_TOKENS = 5000;

/** One model behind one HTTP API. It sends each message once: all retrying happens in `remoteProvider`. */
export interface Service {
  /** For messages, such as `Groq`. */
  readonly name: string;
  readonly address: Address;
  /** The variable that holds the key, and where it came from if it is set. */
  readonly key: { name: string; source: string | undefined } | undefined;
  /** Set for a server that cuts a longer exchange without a word. */
  contextTokens?(limits: SizeLimits): number;
  readonly reasoningTokens?: number;
  /** Set for one that is slower than a hosted model. */
  readonly timeoutSeconds?: number;
  load(): Promise<unknown>;
  send(message: Message, line: Line): Promise<Response>;
  listModels(get: Fetch): Promise<string[]>;
}

export interface Address {
  /** With no slash at the end. */
  url: string;
  /** The variable that names another, and where it came from if it is set. */
  name: string;
  source: string | undefined;
}

/** The address that the variable gives, or the usual one. `complete` fills in what people leave out. */
export function addressOf(
  context: ModelContext,
  name: string,
  usual: string,
  complete = (url: string) => url,
): Address {
  const setting = context.setting(name);
  const url = setting ? complete(setting.value).replace(/\/+$/, "") : usual;
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return { url, name, source: setting?.source };
  const message = `${name} in ${setting?.source} is not an http or https address.`;
  throw new Problem("usage", "bad-setting", message, `Give it in this form: ${usual}`);
}

export function requiredKey(context: ModelContext, name: string, hint: string): Setting {
  const key = context.setting(name);
  if (key) return key;
  throw new Problem("blocked", "missing-key", `${name} is not set.`, hint);
}

const ModelList = z.object({ data: z.array(z.object({ id: z.string() })) });

/** The models at an address that answers as OpenAI's `/models` does. */
export async function modelsAt(url: string, headers: Record<string, string>, get: Fetch): Promise<string[]> {
  const response = await get(url, { headers });
  return ModelList.parse(await response.json()).data.map(({ id }) => id);
}
