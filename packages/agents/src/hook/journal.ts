import { appendFileSync, mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AgentName } from "../names.ts";

const LARGEST_LOG = 256 * 1024;

export function logFile(home: string): string {
  return join(home, "hooks", "log");
}

export function lastFired(home: string, agent: AgentName): Date | undefined {
  return statSync(join(home, "hooks", agent), { throwIfNoEntry: false })?.mtime;
}

export function noteFired(home: string, agent: AgentName): void {
  inFolder(home, () => writeFileSync(join(home, "hooks", agent), ""));
}

/** A hook has nobody to tell of a fault but this. */
export function log(home: string, agent: string, message: string): void {
  const file = logFile(home);
  inFolder(home, () => {
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_LOG) renameSync(file, `${file}.old`);
    const line = `${agent}: ${message}`.replace(/\s+/g, " ").slice(0, 500);
    appendFileSync(file, `${new Date().toISOString()} ${line}\n`, { mode: 0o600 });
  });
}

function inFolder(home: string, write: () => void): void {
  try {
    mkdirSync(join(home, "hooks"), { recursive: true, mode: 0o700 });
    write();
  } catch {
    // A home that cannot be written to is no reason to trouble the agent.
  }
}
