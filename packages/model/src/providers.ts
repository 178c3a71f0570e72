import type { Provider } from "@reflexion/core";
import { localProvider } from "./local/provider.ts";
import { groqService } from "./remote/groq.ts";
import { remoteProvider } from "./remote/provider.ts";
import type { ModelContext } from "./settings.ts";
import type { ModelSpec } from "./spec.ts";

/** Checks what can be checked at once, such as a key or a path. Nothing is loaded until the first call. */
export function providerFor(spec: ModelSpec, context: ModelContext): Provider | undefined {
  switch (spec.kind) {
    case "groq":
      return remoteProvider(spec.text, groqService(spec.model, context), context);
    case "local":
      return localProvider(spec.text, spec.source, context);
    case "none":
      return undefined;
  }
}
