import type { Sandbox } from "@reflexion/core";
import { attempt } from "@reflexion/files";

/** Loading blocks this thread, so it waits for the command to be launched. */
const HEAD_START_MS = 5;

/** The sandbox, with these loads made while its first command runs. One that fails says so when it is needed. */
export function warmingUp(sandbox: Sandbox, loads: readonly (() => void)[]): Sandbox {
  const due = [...loads];
  return {
    ...sandbox,
    run(request) {
      for (const load of due.splice(0)) setTimeout(() => attempt(load, undefined), HEAD_START_MS).unref();
      return sandbox.run(request);
    },
  };
}
