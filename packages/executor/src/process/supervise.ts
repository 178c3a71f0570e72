import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Ending, type Environment, type Execution, errorCode, errorMessage } from "@reflexion/core";
import { capture } from "./capture.ts";
import { Family } from "./family.ts";
import { startMonitor, type Watched } from "./monitor.ts";
import { startWatchdog } from "./watchdog.ts";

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
  /** Receives what the program writes to file descriptor 3. */
  onStatus?: (text: string) => void;
  /** The limits other than time. Without this there are none. */
  watched?: Watched;
  /** A `NAME=value` of `env`. Any process that has inherited it is killed at the end, wherever it has gone. */
  mark?: string;
  /** The program ends by itself when we die. */
  diesWithUs?: boolean;
}

/** An orphan can hold the pipes open for ever, so after the exit they get only this long to drain. */
const DRAIN_MS = 250;
/** Most trusted programs, such as git, have ended before a watchdog is worth starting. */
const UNWATCHED_MS = 100;

/** Runs a process in a group of its own, and kills what came from it however it ends. */
export async function supervise(request: Supervision): Promise<Execution> {
  request.signal?.throwIfAborted();
  const startedAt = performance.now();
  const child = start(request);
  if (child.pid === undefined) return notStarted(request, (await once(child, "error"))[0]);

  const family = new Family(child.pid, request.mark);
  let imposed: Ending | undefined;
  const stop = (ending: Ending) => {
    if (imposed) return;
    imposed = ending;
    family.killAll();
  };
  const texts = capture(child, request.keep, outputCounter(request, stop));
  const closed = new Promise((resolve) => child.once("close", resolve));
  const releases = guard(family, request, stop);

  const [code, signal] = await once(child, "exit");
  if (request.mark) family.killAll();
  else family.killGroup();
  for (const release of releases) release();
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  request.signal?.throwIfAborted();
  const ending = imposed ?? (code === null ? { kind: "signalled", signal } : { kind: "exited", code });
  return { ending, ...texts(), durationMs: Math.round(performance.now() - startedAt) };
}

function start({ command: [program = "", ...args], cwd, env, input, onStatus }: Supervision): ChildProcess {
  const stdin = input === undefined ? "ignore" : "pipe";
  const child = spawn(program, args, {
    cwd,
    env,
    detached: true,
    stdio: [stdin, "pipe", "pipe", onStatus ? "pipe" : "ignore"],
  });
  // It may exit without reading its input.
  child.stdin?.on("error", () => {}).end(input);
  child.stdio?.[3]?.on("data", (bytes) => onStatus?.(String(bytes)));
  return child;
}

/** Starts all that can end the process early. Returns the functions that call each off. */
function guard(family: Family, request: Supervision, stop: (ending: Ending) => void): (() => void)[] {
  const { seconds, signal, watched, diesWithUs } = request;
  const cancel = () => stop({ kind: "signalled", signal: "SIGKILL" });
  signal?.addEventListener("abort", cancel);
  const releases = [
    () => signal?.removeEventListener("abort", cancel),
    after(seconds * 1000, () => stop({ kind: "timed-out", seconds })),
  ];
  const watch = () => void releases.push(startWatchdog(family));
  if (watched) releases.push(startMonitor(family, watched, stop));
  if (watched && !diesWithUs) watch();
  if (!watched) releases.push(after(UNWATCHED_MS, watch));
  return releases;
}

function after(ms: number, act: () => void): () => void {
  const timer = setTimeout(act, ms);
  return () => clearTimeout(timer);
}

function outputCounter({ watched, onOutput }: Supervision, stop: (ending: Ending) => void): (text: string) => void {
  const mib = watched?.limits.outputMib ?? Number.POSITIVE_INFINITY;
  let length = 0;
  return (text) => {
    length += text.length;
    if (length > mib * 2 ** 20)
      stop({ kind: "over-limit", limit: "output", detail: `It printed more than ${mib} MiB.` });
    else onOutput?.(text);
  };
}

function notStarted({ command }: Supervision, error: unknown): Execution {
  const cause = errorCode(error) === "ENOENT" ? "was not found" : `could not be started (${errorMessage(error)})`;
  const ending: Ending = { kind: "not-started", reason: `${command[0]} ${cause}.` };
  return { ending, stdout: "", stderr: "", output: "", durationMs: 0 };
}
