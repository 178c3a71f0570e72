import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import { errorCode, type ProcessMark } from "@reflexion/core";

export function thisProcess(): ProcessMark {
  return { host: hostname(), pid: process.pid, started: startOf(process.pid) };
}

/** A process on another machine cannot be seen from here, and is taken to be running. */
export function isRunning({ host, pid, started }: ProcessMark): boolean {
  if (host !== hostname()) return true;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH") return false;
  }
  return startOf(pid) === started;
}

/** Clock ticks since boot on Linux. Empty elsewhere, where the id alone has to do. */
function startOf(pid: number): string {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? "exited" : (fields[19] ?? "");
  } catch {
    return "";
  }
}
