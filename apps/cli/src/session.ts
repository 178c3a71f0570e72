import { open, type Reflexion } from "@reflexion/engine";
import { print, printJson, warn } from "./terminal/streams.ts";

/** Opens the engine for one command. */
export async function withEngine<Result>(work: (reflexion: Reflexion) => Promise<Result>): Promise<Result> {
  const reflexion = await open({ cwd: process.cwd(), env: process.env, onWarning: warn });
  try {
    return await work(reflexion);
  } finally {
    await reflexion.close();
  }
}

/** The whole of a simple command: call one method, and print its result as JSON or as text. */
export async function answer<Result>(
  options: { json?: boolean },
  call: (reflexion: Reflexion) => Promise<Result>,
  render: (result: Result) => string,
): Promise<Result> {
  const result = await withEngine(call);
  if (options.json) printJson(result);
  else print(render(result));
  return result;
}

/** Aborts on Ctrl-C or a request to stop, so that the run can clean up and still give its result. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      // Under npm, one Ctrl-C arrives twice. A later one means that the user will not wait.
      if (firstAt > 0 && Date.now() - firstAt > 1000) process.exit(130);
      firstAt ||= Date.now();
      controller.abort();
    });
  }
  return controller.signal;
}
