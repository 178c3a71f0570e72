import type { Context } from "hono";
import * as z from "zod";
import { Refusal } from "./refusal.ts";

/** One operation of the API. Both its route and its part of the OpenAPI document are made from this. */
export interface Endpoint<Query = unknown, Body = unknown, Answer = unknown> {
  name: string;
  summary: string;
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Under /api. It may hold `:id`. */
  path: string;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  answer: z.ZodType<Answer>;
  /** For an answer that is text and not JSON. */
  mediaType?: string;
  /** Whether an answer only promises the work, which makes its status 202. */
  isPending?(answer: Answer): boolean;
  /** Throws to refuse a request before it is read. */
  permit?(): void;
  call(request: { id: string; query: Query; body: Body; signal: AbortSignal }): Promise<NoInfer<Answer>>;
}

/** Has the compiler check `call` against the schemas. */
export function endpoint<Query, Body, Answer>(definition: Endpoint<Query, Body, Answer>): Endpoint {
  return definition;
}

export const Paging = z.object({
  limit: z.coerce.number().int().min(0).max(1000).default(50),
  offset: z.coerce.number().int().min(0).default(0),
});

const SEE_OPENAPI = "GET /api/openapi.json describes every request.";

export async function respond(c: Context, operation: Endpoint): Promise<Response> {
  operation.permit?.();
  // A form sends its unused fields as empty text.
  const given = Object.entries(c.req.query()).filter(([, value]) => value !== "");
  const query = operation.query && parsed(operation.query, Object.fromEntries(given), "query");
  const body = operation.body && parsed(operation.body, await jsonOf(c), "body");
  const answer = await operation.call({ id: c.req.param("id") ?? "", query, body, signal: c.req.raw.signal });
  if (operation.mediaType) return c.body(String(answer), 200, { "content-type": operation.mediaType });
  return c.json(answer, operation.isPending?.(answer) ? 202 : 200);
}

async function jsonOf(c: Context): Promise<unknown> {
  const text = await c.req.text();
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("bad-request", text ? "The body is not JSON." : "The body is empty.", SEE_OPENAPI);
  }
}

function parsed(schema: z.ZodType, value: unknown, part: "query" | "body"): unknown {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map(({ path, message }) => `${[part, ...path].join(".")}: ${message}`);
  throw new Refusal("bad-request", `${faults.join("; ").replace(/\.$/, "")}.`, SEE_OPENAPI);
}
