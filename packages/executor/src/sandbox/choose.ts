import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorMessage, type Sandbox } from "@reflexion/core";
import { findProgram, textOf } from "@reflexion/files";
import { withScratch } from "../project/scratch.ts";
import { withEmptyTree } from "../project/tree.ts";
import { bubblewrapSandbox } from "./bubblewrap.ts";
import { NO_GRANTS, type SandboxSetup } from "./layout.ts";
import { seatbeltSandbox } from "./seatbelt.ts";

/** Real isolation, or why this machine has none and how to get it. */
export type Strongest = { sandbox: Sandbox } | { reason: string; hint: string };

const INSTALL = "Install it: apt install bubblewrap, or dnf install bubblewrap.";
const ALLOW =
  "It needs user namespaces. On Ubuntu: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0. In Docker, which forbids them, add --sandbox process.";

/** The back ends that have passed their self-test in this process. */
const proven = new Set<string>();

/** The isolation that this platform offers, once it has been seen to work. */
export async function strongestSandbox(setup: SandboxSetup): Promise<Strongest> {
  if (process.platform === "darwin") {
    return ifItWorks("Seatbelt", seatbeltSandbox, setup, "Run Reflexion in a Linux container or virtual machine.");
  }
  if (process.platform !== "linux") {
    return { reason: "There is no sandbox for this platform: bubblewrap needs Linux.", hint: "On Windows, use WSL 2." };
  }
  const program = findProgram("bwrap", setup.environment.PATH);
  if (!program) return { reason: "bubblewrap is not installed.", hint: INSTALL };
  return ifItWorks(program, (given) => bubblewrapSandbox(program, given), setup, ALLOW);
}

async function ifItWorks(name: string, make: (setup: SandboxSetup) => Sandbox, setup: SandboxSetup, hint: string) {
  if (!proven.has(name)) {
    const bare = make({ ...setup, environment: { HOME: setup.environment.HOME, PATH: "" }, grants: NO_GRANTS });
    const fault = await selfTest(bare).catch(errorMessage);
    if (fault) return { reason: fault, hint };
    proven.add(name);
  }
  return { sandbox: make(setup) };
}

/** A program has to start, write in its tree, and fail to read or change a file outside. Returns what went wrong. */
function selfTest(sandbox: Sandbox): Promise<string | undefined> {
  return withScratch((outside) => {
    const canary = join(outside, "canary");
    writeFileSync(canary, "seen\n");
    const script = 'read -r word < "$1"; (: > "$1"); : > written && echo "started $word"';
    const request = { command: ["/bin/sh", "-c", script, "sh", canary], cwd: "", signal: new AbortController().signal };
    return withEmptyTree("/self-test", async (tree) => {
      const { stdout, stderr } = await sandbox.run({ ...request, tree, limits: { seconds: 20, memoryMib: 256 } });
      const wasReached = stdout.includes("seen") || textOf(canary) === "";
      if (stdout.trim() === "started" && !wasReached) return undefined;
      const cause = wasReached ? "a file outside the sandbox could be reached" : stderr.trim();
      return `${sandbox.isolation} failed its self-test (${cause || "nothing ran"}).`;
    });
  });
}
