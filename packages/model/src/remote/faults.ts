import { errorMessage } from "@reflexion/core";
import * as z from "zod";

/** What a failed request calls for. */
export type Fault = { message: string } & (
  | { kind: "bad-key" | "unknown-model" | "rejected" | "passing" }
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

const HttpError = z.object({
  status: z.number(),
  headers: z.unknown().optional(),
  error: z.object({ error: Detail }).optional().catch(undefined),
});

export function faultOf(error: unknown): Fault {
  const http = HttpError.safeParse(error).data;
  const detail = http?.error?.error;
  const message = (detail?.message ?? errorMessage(error)).slice(0, 400);
  // With no status, the connection failed or the body was not what a provider sends.
  if (!http) return { kind: "passing", message };

  const { status } = http;
  const code = String(detail?.code);
  if (status === 401) return { kind: "bad-key", message };
  if (status === 404 || /^model_(?:not_found|decommissioned)$/.test(code)) return { kind: "unknown-model", message };
  if (status === 413 || code === "context_length_exceeded")
    return { kind: "too-large", ratio: ratioIn(message), message };
  if (status === 429) {
    return { kind: "rate-limit", waitMs: retryAfter(http.headers), isDaily: /per day/i.test(message), message };
  }
  if (/^(?:json_validate|tool_use|output_parse)_failed$/.test(code)) {
    const text = detail?.failed_generation;
    return text ? { kind: "failed-generation", text, message } : { kind: "passing", message };
  }
  return { kind: status === 408 || status >= 498 ? "passing" : "rejected", message: `${message} (HTTP ${status})` };
}

function ratioIn(message: string): number {
  const [, limit, requested] = /Limit (\d+), Requested (\d+)/.exec(message) ?? [];
  return limit && requested ? Math.min(1, Number(limit) / Number(requested)) : 0.6;
}

/** The header holds seconds, or a date. */
function retryAfter(headers: unknown): number | undefined {
  const value = headers instanceof Headers ? headers.get("retry-after") : null;
  if (!value) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
