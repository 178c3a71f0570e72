import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import type { Duplex } from "node:stream";
import type { Environment } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import type { Outlet } from "./request.ts";
import { realPipes, tapsFor } from "./taps.ts";

/** How each system's `script` runs a shell line on a new terminal, and keeps no log. */
const SCRIPT_ARGUMENTS: Partial<Record<NodeJS.Platform, (line: string) => string[]>> = {
  linux: (line) => ["--quiet", "--command", line, "/dev/null"],
  darwin: (line) => ["-q", "/dev/null", "/bin/sh", "-c", line],
};

/** A terminal whose output is overheard on its way to the user's. Nothing reads the user's keyboard for it. */
export interface PseudoTerminal {
  descriptor: number;
  /** What is written here is typed on it. */
  keyboard: number;
  /** Passes on what is left of its output. */
  close(): Promise<void>;
}

/** Node cannot make a terminal, so `script` does, and idles on it. Undefined if there is no `script` that works. */
export async function pseudoTerminal(
  screen: Outlet,
  env: Environment,
  overhear: (text: string) => void,
): Promise<PseudoTerminal | undefined> {
  const argumentsFor = SCRIPT_ARGUMENTS[process.platform];
  const [keys] = (argumentsFor && realPipes(1)) ?? [];
  if (!argumentsFor || !keys) return undefined;

  // The user's terminal turns newlines into line breaks, or does not, as the command has set it.
  const line = `stty -opost ${sizeOf(screen).join(" ")} && tty >&3 && read -r _ <&3`;
  const taps = tapsFor([screen], overhear);
  // In a session of its own, Ctrl-C does not end it before the command has had its say.
  const script = spawn("script", argumentsFor(line), {
    env: { ...env, SHELL: "/bin/sh" },
    stdio: [keys.source, taps.inlets[0], "ignore", "pipe"],
    detached: true,
  });
  closeSync(keys.source);
  const finish = taps.listen([script.stdout]);
  const exited = once(script, "exit").catch(() => []);
  const control = (script.stdio[3] as Duplex).on("error", () => {});
  const [said] = await Promise.race([once(control, "data").catch(() => []), exited.then(() => [])]);
  const name = String(said ?? "").trim();
  const descriptor = attempt(() => openSync(name, constants.O_RDWR | constants.O_NOCTTY), undefined);

  async function close(): Promise<void> {
    if (descriptor !== undefined) closeSync(descriptor);
    control.end();
    await exited;
    if (keys) closeSync(keys.inlet);
    await finish();
  }
  if (descriptor !== undefined) return { descriptor, keyboard: keys.inlet, close };
  await close();
  return undefined;
}

export function sizeOf({ rows, columns }: Outlet): string[] {
  return ["rows", String(rows ?? 0), "cols", String(columns ?? 0)];
}

/** Reads or sets a terminal's modes. Empty if that fails. */
export function stty(descriptor: number, ...settings: string[]): string {
  return spawnSync("stty", settings, { stdio: [descriptor, "pipe", "ignore"], encoding: "utf8" }).stdout?.trim() ?? "";
}
