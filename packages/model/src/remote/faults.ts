import { errorCode, errorMessage } from "@reflexion/core";
import { type Detail, errorIn } from "./bodies.ts";
import type { Feature } from "./service.ts";
import type { Exchange } from "./wire.ts";

/** What a failed request calls for. `waitMs` is how long the server asked to be left alone. */
export type Fault = { message: string; waitMs?: number } & (
  | { kind: "bad-key" | "unknown-model" | "rejected" | "passing" | "refusal" }
  | { kind: "unsupported"; feature: Feature }
  | { kind: "rate-limit"; isDaily: boolean }
  | { kind: "too-large"; sizes: { limit: number; requested: number } | undefined }
  | { kind: "reply-too-long"; most: number }
  /** The provider refused the model's own output, and sent it along. */
  | { kind: "failed-generation"; text: string; isToolUse: boolean }
);

const TOO_LONG = /context[ _](?:length|size|window|limit)|prompt is too long|Input tokens exceed/i;
const NOT_TAKEN =
  /not support|unsupported|deprecated|unrecognized|unknown|not permitted|not allowed|invalid value|must be one of|may only/i;
const NEEDS_RESPONSES = /v1\/responses|Responses API|not a chat model|chat\/?completions? (?:endpoint|operation)/i;
/** The first that a message names is the one that it refuses. A later one is what it offers instead. */
const PARAMETER = /temperature|max_(?:completion_)?tokens|reasoning|effort|output_config|think/;
const MOST_OUTPUT =
  /max_\w*tokens.*?(?:at most (\d+) (?:completion|output)|> (\d+), which is the maximum|less than or equal to `?(\d+))/s;

/** For an error inside a 200, which has only its code to say what it is. */
const STATUS_OF_CODE: Record<string, number> = {
  invalid_api_key: 401,
  authentication_error: 401,
  rate_limit_exceeded: 429,
  rate_limit_error: 429,
  insufficient_quota: 429,
  context_length_exceeded: 400,
  invalid_request_error: 400,
  invalid_prompt: 400,
};

/** The fault in what the server answered, if it holds one. */
export function faultIn({ path, status, headers, body }: Exchange): Fault | undefined {
  const detail = errorIn(body, status);
  if (status < 400 && !detail) return undefined;
  const fault = classify(status < 400 ? statusIn(detail) : status, detail, path);
  return { ...fault, waitMs: retryAfter(headers) };
}

/** The fault when the client threw by itself: the connection failed, or the body was not what a provider sends. */
export function faultOf(error: unknown): Fault {
  const message = describe(error).slice(0, 400);
  // LangChain refuses some parameters before it sends anything.
  return unsupportedIn(message) ?? { kind: "passing", message };
}

function classify(status: number, detail: Detail | undefined, path: string): Fault {
  const message = (detail?.message || "the answer gave no reason").slice(0, 400);
  const code = String(detail?.code);
  const isBadRequest = status === 400 || status === 422;

  if (/^model_(?:not_found|decommissioned)$/.test(code)) return { kind: "unknown-model", message };
  if (/^content_(?:filter|policy_violation)$/.test(code)) return { kind: "refusal", message };
  if (/^(?:json_validate|tool_use|output_parse)_failed$/.test(code)) {
    const text = detail?.failed_generation;
    if (!text) return { kind: "passing", message };
    return { kind: "failed-generation", text, isToolUse: code === "tool_use_failed", message };
  }
  if (path.endsWith("/responses")) {
    if (status === 404 || status === 405) return { kind: "unsupported", feature: "responses", message };
  } else if ((isBadRequest || status === 404) && NEEDS_RESPONSES.test(message)) {
    return { kind: "unsupported", feature: "chat", message };
  }
  const most = isBadRequest && MOST_OUTPUT.exec(message)?.slice(1).find(Boolean);
  if (most) return { kind: "reply-too-long", most: Number(most), message };
  if (status === 413 || (isBadRequest && TOO_LONG.test(`${code} ${message}`))) {
    return { kind: "too-large", sizes: sizesIn(message), message };
  }
  if (status === 401) return { kind: "bad-key", message };
  if (status === 404) return { kind: "unknown-model", message };
  if (status === 429 && code !== "insufficient_quota") {
    // OpenAI says 429 where Groq says 413, for a request that no waiting would let through.
    const sizes = sizesIn(message);
    if (sizes && sizes.requested > sizes.limit) return { kind: "too-large", sizes, message };
    return { kind: "rate-limit", isDaily: /per day/i.test(message), message };
  }
  const kind = status === 408 || status >= 498 ? "passing" : "rejected";
  return (isBadRequest && unsupportedIn(message)) || { kind, message: `${message} (HTTP ${status})` };
}

function unsupportedIn(message: string): Fault | undefined {
  const name = NOT_TAKEN.test(message) ? PARAMETER.exec(message)?.[0] : undefined;
  if (!name) return undefined;
  const isFeature = name === "temperature" || name === "max_tokens" || name === "max_completion_tokens";
  return { kind: "unsupported", feature: isFeature ? name : "effort", message };
}

/** One that says nothing of itself is taken for a server's passing fault. */
function statusIn(detail: Detail | undefined): number {
  const code = String(detail?.code);
  if (/^[45]\d\d$/.test(code)) return Number(code);
  return STATUS_OF_CODE[code] ?? STATUS_OF_CODE[detail?.type ?? ""] ?? 502;
}

/** "Connection error" says little: the system's code, some causes down, says which. */
function describe(error: unknown): string {
  const summary = errorMessage(error).replace(/\s+Troubleshooting URL:.*/s, "");
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const code = cause === error ? undefined : errorCode(cause);
  return code ? `${summary.replace(/\.$/, "")} (${code})` : summary;
}

const LIMIT_AND_REQUEST = [
  /Limit (?<limit>\d+), Requested (?<requested>\d+)/,
  /(?<requested>\d+) tokens\) exceeds the available context size \((?<limit>\d+)/,
  /(?<requested>\d+) tokens > (?<limit>\d+)/,
  /context length is (?<limit>\d+) tokens.*?(?<requested>\d+) (?:input )?tokens/s,
];

function sizesIn(message: string): { limit: number; requested: number } | undefined {
  const sizes = LIMIT_AND_REQUEST.map((pattern) => pattern.exec(message)?.groups).find(Boolean);
  return sizes && { limit: Number(sizes.limit), requested: Number(sizes.requested) };
}

/** The header holds seconds, or a date. */
function retryAfter(headers: Headers): number | undefined {
  const value = headers.get("retry-after");
  if (!value) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
