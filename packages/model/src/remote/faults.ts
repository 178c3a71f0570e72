import { errorCode, errorMessage } from "@reflexion/core";
import * as z from "zod";

/** What a failed request calls for. */
export type Fault = { message: string } & (
  | { kind: "bad-key" | "unknown-model" | "rejected" | "passing" | "no-temperature" }
  | { kind: "rate-limit"; waitMs: number | undefined; isDaily: boolean }
  /** `ratio` is the limit over what was requested. */
  | { kind: "too-large"; ratio: number }
  /** The provider refused the model's own output, and sent it along. */
  | { kind: "failed-generation"; text: string }
);

const Detail = z.object({
  message: z.string().optional(),
  code: z.unknown().optional(),
  failed_generation: z.string().optional(),
});

/** Each client has its own idea of where the status and the body go. */
const HttpError = z.object({
  status: z.number().optional(),
  status_code: z.number().optional(),
  headers: z.unknown().optional(),
  error: z
    .union([z.object({ error: Detail }).transform((body) => body.error), Detail])
    .optional()
    .catch(undefined),
});

const TOO_LONG = /context[ _](?:length|size|window)|prompt is too long|Input tokens exceed/i;
const REFUSES_TEMPERATURE = /temperature.*(?:not support|unsupported|deprecated)|unsupported.*temperature/is;

export function faultOf(error: unknown): Fault {
  const http = HttpError.safeParse(error).data;
  const detail = http?.error;
  const message = (detail?.message ?? describe(error)).slice(0, 400);
  const status = http?.status ?? http?.status_code;
  const code = String(detail?.code);

  // LangChain raises these two itself, with no status.
  if ((status ?? 400) === 400 && REFUSES_TEMPERATURE.test(message)) return { kind: "no-temperature", message };
  if (status === 413 || ((status ?? 400) === 400 && TOO_LONG.test(`${code} ${message}`))) {
    return { kind: "too-large", ratio: ratioIn(message), message };
  }
  // With no status, the connection failed or the body was not what a provider sends.
  if (status === undefined) return { kind: "passing", message };
  if (status === 401) return { kind: "bad-key", message };
  if (status === 404 || /^model_(?:not_found|decommissioned)$/.test(code)) return { kind: "unknown-model", message };
  if (status === 429 && code !== "insufficient_quota") {
    return { kind: "rate-limit", waitMs: retryAfter(http?.headers), isDaily: /per day/i.test(message), message };
  }
  if (/^(?:json_validate|tool_use|output_parse)_failed$/.test(code)) {
    const text = detail?.failed_generation;
    return text ? { kind: "failed-generation", text, message } : { kind: "passing", message };
  }
  return { kind: status === 408 || status >= 498 ? "passing" : "rejected", message: `${message} (HTTP ${status})` };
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

function ratioIn(message: string): number {
  const sizes = LIMIT_AND_REQUEST.map((pattern) => pattern.exec(message)?.groups).find(Boolean);
  return sizes ? Math.min(1, Number(sizes.limit) / Number(sizes.requested)) : 0.6;
}

/** The header holds seconds, or a date. */
function retryAfter(headers: unknown): number | undefined {
  const value = headers instanceof Headers ? headers.get("retry-after") : null;
  if (!value) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
