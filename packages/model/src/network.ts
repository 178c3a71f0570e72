import { Problem } from "@reflexion/core";
import type { ModelContext, Setting } from "./settings.ts";
import type { Proxies } from "./through-proxies.ts";

export type Fetch = (url: string, init?: RequestInit) => Promise<Response>;

/** A proxy elsewhere could not reach these, and what is meant for this machine must not leave it. */
const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
/** Node's own `fetch` waits no longer than this for an answer to begin. */
const BUILT_IN_SECONDS = 300;

/** A `fetch` that obeys HTTPS_PROXY, HTTP_PROXY and NO_PROXY, and waits as long as a request may take. */
export function networkOf(context: Pick<ModelContext, "setting">): (seconds?: number) => Fetch {
  const [httpProxy, httpsProxy] = ["HTTP_PROXY", "HTTPS_PROXY"].map((name) => variable(context, name));
  const noProxy = variable(context, "NO_PROXY")?.value ?? "";
  let proxied: Promise<Fetch> | undefined;
  let patient: Promise<Fetch> | undefined;

  return (seconds = 0) =>
    async (url, init) => {
      const { protocol, hostname } = new URL(url);
      const proxy = protocol === "https:" ? (httpsProxy ?? httpProxy) : httpProxy;
      if (proxy && !THIS_MACHINE.includes(hostname)) {
        proxied ??= fetchThrough({ httpProxy: urlOf(httpProxy), httpsProxy: urlOf(httpsProxy), noProxy });
        return (await proxied)(url, init);
      }
      if (seconds < BUILT_IN_SECONDS) return fetch(url, init);
      patient ??= fetchThrough({ httpProxy: "", httpsProxy: "", noProxy: "*" });
      return (await patient)(url, init);
    };
}

/** For the message about a connection that failed: the proxy may be what is down. */
export function proxyNote(context: Pick<ModelContext, "setting">, url: string): string {
  const { protocol, hostname } = new URL(url);
  const names = protocol === "https:" ? ["HTTPS_PROXY", "HTTP_PROXY"] : ["HTTP_PROXY"];
  const proxy = names.map((name) => variable(context, name)).find(Boolean);
  if (!proxy || THIS_MACHINE.includes(hostname)) return "";
  return ` ${proxy.name} in ${proxy.source} names a proxy: check it, or list ${hostname} in NO_PROXY.`;
}

/** The library is large, and most runs have no need of it. */
async function fetchThrough(proxies: Proxies): Promise<Fetch> {
  const { throughProxies } = await import("./through-proxies.ts");
  return throughProxies(proxies);
}

/** As curl reads them, the name in lower case comes first. */
function variable(
  { setting }: Pick<ModelContext, "setting">,
  upperCase: string,
): (Setting & { name: string }) | undefined {
  const name = setting(upperCase.toLowerCase()) ? upperCase.toLowerCase() : upperCase;
  const found = setting(name);
  return found && { ...found, name };
}

/** Empty for none, since the library would otherwise read the process's own variables. */
function urlOf(proxy: (Setting & { name: string }) | undefined): string {
  if (!proxy) return "";
  const url = proxy.value.includes("://") ? proxy.value : `http://${proxy.value}`;
  if (/^(?:https?|socks5):/i.test(url) && URL.canParse(url)) return url;
  const message = `${proxy.name} in ${proxy.source} is not the address of an http, https or socks5 proxy.`;
  throw new Problem("usage", "bad-setting", message, "Give it in this form: http://HOST:PORT");
}
