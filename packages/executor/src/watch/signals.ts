import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { isatty } from "node:tty";
import { type Ending, errorCode, errorMessage } from "@reflexion/core";

export interface Target {
  command: readonly string[];
  signal?: AbortSignal;
}

const RELAYED = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"] as const;

/** A signal to the whole group has reached the command already, and a second one would cut its cleaning up short. */
const GRACE_MS = 500;

/** Waits for the child. Meanwhile signals are the command's to answer: this process outlives them. */
export async function endingOf(child: ChildProcess, target: Target): Promise<Ending> {
  const timers: NodeJS.Timeout[] = [];
  const send = (name: NodeJS.Signals) => child.kill(name);
  const relay = (name: NodeJS.Signals) => {
    const isFromKeyboard = (name === "SIGINT" || name === "SIGQUIT") && isInForeground();
    if (!isFromKeyboard) timers.push(setTimeout(send, GRACE_MS, name));
  };
  const stop = () => send("SIGTERM");
  for (const name of RELAYED) process.on(name, relay);
  target.signal?.addEventListener("abort", stop);
  try {
    const [code, signal] = await once(child, "exit");
    return code === null ? { kind: "signalled", signal } : { kind: "exited", code };
  } catch (error) {
    const cause = errorCode(error) === "ENOENT" ? "was not found" : `could not be started (${errorMessage(error)})`;
    return { kind: "not-started", reason: `${target.command[0]} ${cause}.` };
  } finally {
    for (const timer of timers) clearTimeout(timer);
    for (const name of RELAYED) process.off(name, relay);
    target.signal?.removeEventListener("abort", stop);
  }
}

/** Whether this process is the job that its terminal's keyboard talks to. */
export function isInForeground(): boolean {
  const groups = processGroups();
  return groups ? groups.own === groups.foreground : [0, 1, 2].some(isatty);
}

/** Known on Linux alone. With no terminal the foreground group is -1. */
function processGroups(): { own?: string; foreground?: string } | undefined {
  try {
    const stat = readFileSync("/proc/self/stat", "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { own: fields[2], foreground: fields[5] };
  } catch {
    return undefined;
  }
}
