import type { Provider } from "@reflexion/core";
import type { ModelContext } from "../settings.ts";
import { sourceOf } from "./catalogue.ts";
import type { LoadedModel } from "./loaded-model.ts";

/** A model in this process. It is fetched and loaded at the first call, and answers one call at a time. */
export function localProvider(spec: string, sourceText: string | undefined, context: ModelContext): Provider {
  const source = sourceOf(sourceText, context.cwd);
  let loaded: LoadedModel | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  return {
    spec,
    isSmall: true,
    warmUp() {},
    complete({ signal, unwanted = signal, ...rest }) {
      // Nothing is billed here, so a reply that nobody will read is not worth finishing.
      const request = { ...rest, signal: AbortSignal.any([signal, unwanted]) };
      const completion = queue.then(async () => {
        request.signal.throwIfAborted();
        const { loadModel } = await import("./loaded-model.ts");
        loaded ??= await loadModel(source, context, request);
        return loaded.complete(request);
      });
      queue = completion.catch(() => {});
      return completion;
    },
    async close() {
      await queue;
      await loaded?.close();
    },
  };
}
