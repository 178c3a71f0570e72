import { constants } from "node:os";
import { join } from "node:path";
import { type Ending, type Execution, Problem, type Sandbox, type SandboxRequest } from "@reflexion/core";
import { supervise } from "../process/supervise.ts";
import { KEEP, type Layout, layoutsFor, type SandboxSetup } from "./layout.ts";
import { IN_MEMORY, mountArguments } from "./mounts.ts";

/** Root keeps its powers inside unless they are dropped. */
const CONFINEMENT = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"];

/** bubblewrap reports a death by signal as a shell does, by adding 128 to its number. */
const FATAL_SIGNALS = ["SIGILL", "SIGTRAP", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV", "SIGTERM"] as const;

/** Linux namespaces, through the `bwrap` at `program`. */
export function bubblewrapSandbox(program: string, setup: SandboxSetup, { overlays = true } = {}): Sandbox {
  const layOut = layoutsFor(setup);
  let tryOverlays = overlays;

  async function launch(request: SandboxRequest, layout: Layout, withOverlays: boolean) {
    const { tree, command, cwd, signal, onOutput } = request;
    const args = mountArguments(tree, layout, setup.grants, withOverlays);
    const options = [...CONFINEMENT, ...(setup.grants.network ? ["--share-net"] : []), ...args];
    let status = "";
    const execution = await supervise({
      command: [program, ...options, "--chdir", join(tree.origin, cwd), "--json-status-fd", "3", "--", ...command],
      cwd: "/",
      // Not as arguments, which any user of the machine can read.
      env: layout.env,
      seconds: layout.limits.seconds,
      watched: { limits: layout.limits, folder: tree.mirror, inMemory: IN_MEMORY },
      diesWithUs: true,
      keep: KEEP,
      signal,
      onOutput,
      onStatus: (text) => {
        status += text;
      },
    });
    const ending = endingOf(execution, status, command[0] ?? "");
    return { ...execution, ending };
  }

  return {
    isolation: "bubblewrap",
    grants: setup.grants,
    async run(request) {
      const layout = layOut(request);
      // Overlays need bubblewrap 0.11, and a kernel and a file system that allow them. Trying is the only sure test.
      const mayRetry = tryOverlays && request.tree.shared.length + layout.caches.length > 0;
      let { ending, ...rest } = await launch(request, layout, mayRetry);
      if (!ending && mayRetry) {
        tryOverlays = false;
        ({ ending, ...rest } = await launch(request, layout, false));
      }
      if (ending) return { ...rest, ending };
      const message = `bubblewrap could not start (${rest.stderr.trim().split("\n", 1)[0] || "it gave no reason"}).`;
      throw new Problem("blocked", "sandbox-failed", message, "See reflexion doctor, or add --sandbox process.");
    },
  };
}

/** Undefined if the sandbox itself did not come up. It then exits with 1 like any test, but reports no exit code. */
function endingOf({ ending, stderr }: Execution, status: string, program: string): Ending | undefined {
  if (ending.kind === "not-started") return undefined;
  if (ending.kind !== "exited") return ending;
  if (status.includes('"exit-code"')) {
    const signal = FATAL_SIGNALS.find((name) => ending.code === 128 + constants.signals[name]);
    return signal ? { kind: "signalled", signal } : ending;
  }
  const cause = /^bwrap: execvp .*: (.+)$/m.exec(stderr)?.[1];
  if (!cause) return undefined;
  const what = cause.startsWith("No such file") ? "was not found" : `could not be started (${cause})`;
  return { kind: "not-started", reason: `${program} ${what}.` };
}
