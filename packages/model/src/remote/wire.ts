import type { Fetch } from "../network.ts";

/** What the server answered. Each client keeps a different part of this, and none keeps an error inside a 200. */
export interface Exchange {
  path: string;
  status: number;
  headers: Headers;
  /** Its JSON, or the last line's for a stream of lines. Its text if it is neither. */
  body: unknown;
}

/** A `fetch` for one request, which remembers the answer. It reads the body whole, so the signal covers that too. */
export function tapped(send: Fetch, signal: AbortSignal) {
  let exchange: Exchange | undefined;
  const tap: typeof fetch = async (url, init) => {
    const response = await send(String(url), { ...init, signal });
    const text = await response.text();
    const { status } = response;
    const headers = new Headers([...response.headers]);
    const body = jsonOf(text) ?? jsonOf(text.trimEnd().split("\n").at(-1) ?? "") ?? text;
    exchange = { path: new URL(String(url)).pathname, status, headers, body };
    return new Response(text || null, { status, headers });
  };
  return { fetch: tap, exchange: () => exchange };
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
