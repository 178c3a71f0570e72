import { asProblem, errorMessage, Problem, type ProblemKind } from "@reflexion/core";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as z from "zod";

/** A request that the server itself turns down. */
export class Refusal extends Problem {
  constructor(code: keyof typeof STATUS_BY_CODE, message: string, hint: string) {
    super("usage", code, message, hint);
  }
}

export const SEE_OPENAPI = "GET /api/openapi.json describes every request.";

/** The same as a command prints under `--json`. */
export const ErrorAnswer = z.object({
  version: z.literal(1),
  error: z.object({ code: z.string(), message: z.string(), hint: z.string() }),
});
export type ErrorAnswer = z.infer<typeof ErrorAnswer>;

const STATUS_BY_CODE = {
  "bad-request": 400,
  "bad-token": 401,
  "foreign-host": 403,
  "foreign-origin": 403,
  "runs-not-allowed": 403,
  "not-found": 404,
  "wrong-method": 405,
  "not-cancellable": 409,
  "edit-conflict": 409,
  "too-large": 413,
  "queue-full": 429,
  stopping: 503,
} as const;

const STATUS_BY_KIND: Record<ProblemKind, ContentfulStatusCode> = { usage: 400, provider: 502, blocked: 503 };

export function answerTo(error: unknown): { status: ContentfulStatusCode; body: ErrorAnswer } {
  const problem = asProblem(error);
  if (!problem) {
    const hint = "This is a fault in Reflexion. Please report it.";
    return { status: 500, body: { version: 1, error: { code: "internal", message: errorMessage(error), hint } } };
  }
  const { kind, code, message, hint } = problem;
  const byCode: Partial<Record<string, ContentfulStatusCode>> = STATUS_BY_CODE;
  return { status: byCode[code] ?? STATUS_BY_KIND[kind], body: { version: 1, error: { code, message, hint } } };
}
