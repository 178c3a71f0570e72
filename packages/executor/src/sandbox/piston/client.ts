import { type Environment, errorMessage, Problem } from "@reflexion/core";
import * as z from "zod";

export interface PistonServer {
  /** Up to and including `/api/v2`. */
  url: string;
  key: Environment[string];
}

const Runtimes = z.array(z.object({ language: z.string(), version: z.string(), aliases: z.array(z.string()) }));
export type Runtimes = z.infer<typeof Runtimes>;

const Stage = z.object({
  stdout: z.string(),
  stderr: z.string(),
  output: z.string().optional(),
  code: z.number().nullable(),
  signal: z.string().nullable(),
  message: z.string().nullish(),
  status: z.string().nullish(),
});
export type Stage = z.infer<typeof Stage>;

const Result = z.object({ run: Stage, compile: Stage.optional() });

export interface Submission {
  language: string;
  version: string;
  /** The first is the one that is run. */
  files: { name: string; content: string; encoding?: "base64" }[];
  args: string[];
  run_timeout: number;
  run_memory_limit: number;
}

const OVER_SERVER_LIMIT = /(run_timeout|run_memory_limit) cannot exceed the configured limit of (\d+)/;
const USUAL_TIMEOUT_MS = 3000;
/** For the server's queue, its compiler and the network. */
const PATIENCE_MS = 30_000;

export async function listRuntimes(server: PistonServer): Promise<Runtimes> {
  return bodyOf(await send(server, "runtimes", { signal: AbortSignal.timeout(PATIENCE_MS) }), Runtimes);
}

/** A server refuses a limit above its own, so each such limit is lowered and the program sent again. */
export async function execute(
  server: PistonServer,
  submission: Submission,
  signal: AbortSignal,
): Promise<z.infer<typeof Result> & { timeoutMs: number }> {
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(submission.run_timeout + PATIENCE_MS)]);
  const answer = await send(server, "execute", { method: "POST", body: JSON.stringify(submission), signal: deadline });
  const lowered = answer.status === 400 ? withLowerLimit(submission, answer.text) : undefined;
  if (lowered) return execute(server, lowered, signal);
  return { ...bodyOf(answer, Result), timeoutMs: submission.run_timeout };
}

function withLowerLimit(submission: Submission, refusal: string): Submission | undefined {
  const [, named, most = USUAL_TIMEOUT_MS] = OVER_SERVER_LIMIT.exec(refusal) ?? [];
  if (!named && !refusal.includes("run_timeout")) return undefined;
  const limit = named === "run_memory_limit" ? named : "run_timeout";
  return Number(most) < submission[limit] ? { ...submission, [limit]: Number(most) } : undefined;
}

interface Answer {
  status: number;
  text: string;
}

async function send({ url, key }: PistonServer, path: string, request: RequestInit): Promise<Answer> {
  const headers = { "content-type": "application/json", ...(key ? { authorization: key } : {}) };
  try {
    // A redirect would send the code to an address that the user never gave.
    const response = await fetch(`${url.replace(/\/+$/, "")}/${path}`, { ...request, headers, redirect: "error" });
    return { status: response.status, text: await response.text() };
  } catch (error) {
    const cause = errorMessage(error instanceof Error && error.cause ? error.cause : error);
    const hint = "Check PISTON_URL, and that the server is running.";
    throw new Problem("blocked", "piston-unreachable", `The Piston server did not answer (${cause}).`, hint);
  }
}

function bodyOf<Value>({ status, text }: Answer, schema: z.ZodType<Value>): Value {
  if (status === 401 || status === 403) {
    throw new Problem("blocked", "piston-key", `The Piston server refused the request (${status}).`, "Set PISTON_KEY.");
  }
  const body = status === 200 ? schema.safeParse(parsedOrNothing(text)) : undefined;
  if (body?.success) return body.data;
  const message = `The Piston server gave no usable answer (${`${status} ${text.slice(0, 200)}`.trim()}).`;
  throw new Problem("blocked", "piston-failed", message, "PISTON_URL ends in /api/v2. If it does, try again later.");
}

function parsedOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
