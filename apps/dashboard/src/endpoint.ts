import type { Context } from "hono";
import * as z from "zod";
import { jsonBody } from "./body.ts";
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
  /** Where `body` is a union: the member that a value means to be, whose errors are clearer. */
  bodyMeant?(value: unknown): z.ZodType<Body>;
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

const knownParameters = new WeakMap<z.ZodType, ReturnType<typeof parametersIn>>();

export async function respond(c: Context, operation: Endpoint): Promise<Response> {
  operation.permit?.();
  const query = operation.query && parsed(operation.query, queryValues(c, operation.query), "query");
  const json = operation.body && (await jsonBody(c.req.raw));
  const body = operation.body && parsed(operation.bodyMeant?.(json) ?? operation.body, json, "body");
  const answer = await operation.call({ id: c.req.param("id") ?? "", query, body, signal: c.req.raw.signal });
  if (operation.mediaType) return c.body(String(answer), 200, { "content-type": operation.mediaType });
  return c.json(answer, operation.isPending?.(answer) ? 202 : 200);
}

/** A query's parameters by name, each as a JSON Schema. */
export function parametersIn(query: z.ZodType): Record<string, z.core.JSONSchema._JSONSchema> {
  const parameters = knownParameters.get(query) ?? z.toJSONSchema(query).properties ?? {};
  knownParameters.set(query, parameters);
  return parameters;
}

/** A query holds only text, so numbers and booleans are read where the schema expects them. Empty means absent. */
function queryValues(c: Context, query: z.ZodType): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(parametersIn(query))) {
    const text = c.req.query(name);
    const isText = typeof schema === "object" && schema.type === "string";
    if (text) values[name] = !isText && /^(?:-?(?:0|[1-9]\d*)|true|false)$/.test(text) ? JSON.parse(text) : text;
  }
  return values;
}

function parsed(schema: z.ZodType, value: unknown, part: "query" | "body"): unknown {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map(({ path, message }) => `${[part, ...path].join(".")}: ${message}`);
  throw new Refusal("bad-request", `${faults.join("; ").replace(/\.$/, "")}.`, "Correct it and try again.");
}
