import { Problem } from "@reflexion/core";
import { open as openEngine } from "@reflexion/engine";
import type * as Api from "./api.d.ts";

export { Problem };

export const open: typeof Api.open = async (options = {}) => {
  const { home, model, onWarning } = anObject(options);
  const engine = await openEngine({ home, model, onWarning, cwd: process.cwd(), env: process.env });
  const closing = new AbortController();
  const running = new Set<Promise<unknown>>();

  /** Runs a method so that `close` can cancel it and wait for it. */
  async function call<Given extends { signal?: AbortSignal }, Result>(
    given: Given,
    method: (options: Given) => Promise<Result>,
  ): Promise<Result> {
    if (closing.signal.aborted) throw new Problem("usage", "closed", "This instance is closed.", "Call open() again.");
    const { signal = closing.signal } = anObject(given);
    // Anything but a signal is passed on as it is, for the engine to refuse.
    const work = method({
      ...given,
      signal: signal instanceof AbortSignal ? AbortSignal.any([signal, closing.signal]) : signal,
    });
    running.add(work);
    return work.finally(() => running.delete(work));
  }

  return {
    execute: (given) => call(given, engine.execute),
    recall: (output) => call({}, () => engine.recall(output)),
    repair: (given) => call(given, (all) => engine.run({ ...all, code: all.code ?? "", write: false })),
    run: (given) => call(given, (all) => engine.run({ ...all, write: all.out !== undefined })),
    fix: (given) => call(given, ({ command, ...all }) => engine.fix({ ...all, command: listOf(command) })),
    learn: (given) =>
      call(given, async ({ command, ...all }) => {
        const { learn } = await import("@reflexion/learn");
        return learn(engine.context, { ...all, command: listOf(command) });
      }),
    check: (given) =>
      call(given, ({ command, directory, timeout, signal }) =>
        engine.check({ command: listOf(command), directory, timeout, signal }),
      ),
    async close() {
      closing.abort();
      await Promise.allSettled(running);
      await engine.close();
    },
  };
};

function listOf(command: string | readonly string[]): readonly string[] {
  return typeof command === "string" ? [command] : command;
}

function anObject<Options>(options: Options): Options {
  if (typeof options === "object" && options !== null) return options;
  throw new Problem(
    "usage",
    "bad-option",
    `The options are ${String(options)}, not an object.`,
    "Pass them as { name: value }.",
  );
}
