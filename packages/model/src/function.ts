import { once } from "node:events";
import { errorMessage, Problem, type Provider } from "@reflexion/core";
import { withoutReasoning } from "./reasoning.ts";
import { estimateTokens, roomWanted } from "./sizes.ts";

export type ModelFunction = (prompt: string) => string | Promise<string>;

/** A caller's own function as a model. Its tokens are estimated, its price is unknown, and it is never retried. */
export function functionProvider(answer: ModelFunction): Provider {
  return {
    spec: "function",
    warmUp() {},
    async complete(request) {
      request.signal.throwIfAborted();
      const prompt = request.prompt(roomWanted(request));
      const reply = await untilAborted(ask(answer, prompt), request.signal);
      const tokens = { input: estimateTokens(prompt), output: estimateTokens(reply) };
      return { prompt, text: withoutReasoning(reply), cutOff: false, tokens };
    },
    close: async () => {},
  };
}

async function ask(answer: ModelFunction, prompt: string): Promise<string> {
  try {
    const reply: unknown = await answer(prompt);
    if (typeof reply === "string") return reply;
    throw new TypeError(`it returned ${reply === null ? "null" : typeof reply}, not a string`);
  } catch (error) {
    const message = `The model function failed: ${errorMessage(error)}`;
    throw new Problem("provider", "model-function-failed", message, "It must resolve to the reply's text.");
  }
}

/** The function cannot be stopped, but a cancelled run need not wait for it. */
async function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  const settled = new AbortController();
  const aborted = signal.aborted ? Promise.resolve() : once(signal, "abort", { signal: settled.signal });
  try {
    return await Promise.race([work, aborted.then(() => Promise.reject(signal.reason))]);
  } finally {
    settled.abort();
  }
}
