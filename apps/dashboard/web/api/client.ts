import { capitalised } from "../format.ts";
import { watched } from "./stored.ts";
import { token } from "./token.ts";

/** A refusal by the server, or the lack of a server. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

interface Sending {
  method?: string;
  body?: unknown;
  signal?: AbortSignal;
  bearer?: string | null;
}

/** Whether the last request got no answer at all. */
export const isServerLost = watched(false);

export async function request<Answer>(path: string, sending?: Sending): Promise<Answer> {
  return JSON.parse(await requestText(path, sending));
}

export async function requestText(path: string, { body, bearer = token.get(), ...sending }: Sending = {}) {
  // A token that no header can carry is simply a wrong one.
  const authorization = `Bearer ${(bearer ?? "").replace(/[^!-~]/g, "?")}`;
  const headers = { authorization, "content-type": "application/json" };
  const response = await fetch(`/api${path}`, { ...sending, headers, body: JSON.stringify(body) }).catch((error) => {
    if (!sending.signal?.aborted) isServerLost.set(true);
    throw error;
  });
  isServerLost.set(false);
  if (response.ok) return response.text();
  const { error } = await response.json();
  // The server names a field by its place in the request, which means nothing to someone who filled in a form.
  const message = error.code === "bad-request" ? error.message.replace(/\b(?:body|query)\./g, "") : error.message;
  throw new ApiError(error.code, capitalised(message), error.hint);
}

/** Every tab shares the token, so that of an old link must not take the place of one that works. */
export async function offerToken(given: string | undefined): Promise<void> {
  if (given === undefined || given === token.get()) return;
  const isTaken = () => requestText("/runs?limit=0", { bearer: given }).then(Boolean, () => false);
  if (token.get() === null || (await isTaken())) token.set(given);
}

export const UNREACHABLE = new ApiError(
  "unreachable",
  "The dashboard's server does not answer.",
  "Start it again: reflexion dashboard",
);

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : UNREACHABLE;
}
