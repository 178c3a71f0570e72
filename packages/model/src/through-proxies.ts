import { EnvHttpProxyAgent, fetch, type RequestInit as UndiciInit } from "undici";

export interface Proxies {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** A `fetch` with no timeout of its own: every caller has a deadline. */
export function throughProxies(proxies: Proxies) {
  // Proxies often refuse to tunnel plain HTTP.
  const dispatcher = new EnvHttpProxyAgent({ ...proxies, proxyTunnel: false, headersTimeout: 0, bodyTimeout: 0 });
  // Node's types for a request and a response are those of an older undici.
  return async (url: string, init?: RequestInit) =>
    (await fetch(url, { ...(init as UndiciInit), dispatcher })) as unknown as Response;
}
