import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Ending, type Environment, type Execution, errorCode, errorMessage } from "@reflexion/core";
import { BoundedText } from "./bounded-text.ts";

export interface Supervision {
  command: readonly string[];
  cwd: string;
  env: Environment;
  seconds: number;
  /** The most characters to keep of each stream. */
  keep: number;
  input?: string;
  signal?: AbortSignal;
  onOutput?: (text: string) => void;
}

/** An orphan can hold the pipes open for ever, so after the exit they get only this long to drain. */
const DRAIN_MS = 250;

/** Runs a process in a group of its own, with no input, and kills the whole group however it ends. */
export async function supervise(request: Supervision): Promise<Execution> {
  request.signal?.throwIfAborted();
  const startedAt = performance.now();
  const [program = "", ...args] = request.command;
  const child = spawn(program, args, {
    cwd: request.cwd,
    env: request.env,
    detached: true,
  });
  // It may exit without reading its input.
  child.stdin.on("error", () => {}).end(request.input);
  const texts = capture(child, request);
  const closed = new Promise((resolve) => child.once("close", resolve));

  const ending = await endingOf(child, request);
  killGroup(child);
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  request.signal?.throwIfAborted();
  return { ending, ...texts(), durationMs: Math.round(performance.now() - startedAt) };
}

function capture(child: ChildProcess, { keep, onOutput }: Supervision) {
  const [stdout, stderr, output] = [new BoundedText(keep), new BoundedText(keep), new BoundedText(keep)];
  const collect = (own: BoundedText) => (text: string) => {
    own.add(text);
    output.add(text);
    onOutput?.(text);
  };
  child.stdout?.setEncoding("utf8").on("data", collect(stdout));
  child.stderr?.setEncoding("utf8").on("data", collect(stderr));
  return () => ({ stdout: String(stdout), stderr: String(stderr), output: String(output) });
}

async function endingOf(child: ChildProcess, { command, seconds, signal }: Supervision): Promise<Ending> {
  let imposed: Ending | undefined;
  const kill = () => killGroup(child);
  const deadline = setTimeout(() => {
    imposed = { kind: "timed-out", seconds };
    kill();
  }, seconds * 1000);
  signal?.addEventListener("abort", kill);
  try {
    const [code, signalName] = await once(child, "exit");
    return imposed ?? (code === null ? { kind: "signalled", signal: signalName } : { kind: "exited", code });
  } catch (error) {
    const cause = errorCode(error) === "ENOENT" ? "was not found" : `could not be started (${errorMessage(error)})`;
    return { kind: "not-started", reason: `${command[0]} ${cause}.` };
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", kill);
  }
}

function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch {
    // The group has already gone.
  }
}
