import { hostname } from "node:os";
import { errorCode, type ProcessMark } from "@reflexion/core";
import { rowOf } from "./table.ts";

export function thisProcess(): ProcessMark {
  return { host: hostname(), pid: process.pid, started: startOf(process.pid) };
}

/** A process on another machine cannot be seen from here, and is taken to be running. */
export function isRunning({ host, pid, started }: ProcessMark): boolean {
  return host !== hostname() || (exists(pid) && startOf(pid) === started);
}

export function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH";
  }
}

/** Empty outside Linux, where the id alone has to do. */
function startOf(pid: number): string {
  return String(rowOf(pid)?.started ?? "");
}
