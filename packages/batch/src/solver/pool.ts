import { setTimeout as sleep } from "node:timers/promises";
import type { CompletionRequest, Provider } from "@reflexion/core";

export interface ProviderPool {
  lend(key: string, make: () => Provider | undefined): Provider | undefined;
  close(): Promise<void>;
}

/** One provider for every run that names the same model, so that a rate limit met by one is kept by all. */
export function providerPool(requestsPerMinute?: number): ProviderPool {
  const providers = new Map<string, Provider | undefined>();
  let nextSlot = 0;

  async function takeSlot({ signal, notify }: CompletionRequest): Promise<void> {
    if (!requestsPerMinute) return;
    const now = Date.now();
    const ms = Math.max(0, nextSlot - now);
    nextSlot = now + ms + 60_000 / requestsPerMinute;
    if (ms === 0) return;
    notify({ type: "waiting", reason: `the limit of ${requestsPerMinute} requests a minute`, ms });
    await sleep(ms, undefined, { signal });
  }

  function paced(provider: Provider): Provider {
    return {
      ...provider,
      async complete(request) {
        await takeSlot(request);
        return provider.complete(request);
      },
    };
  }

  return {
    lend(key, make) {
      if (!providers.has(key)) {
        const made = make();
        providers.set(key, made && paced(made));
      }
      return providers.get(key);
    },
    async close() {
      await Promise.all([...providers.values()].map((provider) => provider?.close()));
    },
  };
}
