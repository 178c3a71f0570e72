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
}

export async function request<Answer>(path: string, sending?: Sending): Promise<Answer> {
  return JSON.parse(await requestText(path, sending));
}

export async function requestText(path: string, { body, ...sending }: Sending = {}): Promise<string> {
  // A token that no header can carry is simply a wrong one.
  const bearer = (token.get() ?? "").replace(/[^!-~]/g, "?");
  const headers = { authorization: `Bearer ${bearer}`, "content-type": "application/json" };
  const response = await fetch(`/api${path}`, { ...sending, headers, body: JSON.stringify(body) });
  if (response.ok) return response.text();
  const { error } = await response.json();
  throw new ApiError(error.code, error.message, error.hint);
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError("unreachable", "The dashboard's server does not answer.", "Start it again: reflexion dashboard");
}
