import { spawn } from "node:child_process";
import type { Family } from "./family.ts";

/** Its input is a pipe from us that nothing is written to, so `read` returns only when we have died. */
const SCRIPT = `
read -r _
kill -s KILL -- "-$1"
[ -n "$2" ] || exit
for round in 1 2 3; do
  for file in $(grep -lsxzF -- "$2" /proc/[0-9]*/environ); do
    pid=\${file#/proc/}
    kill -s KILL "\${pid%/environ}"
  done
done`;

/** Kills a family if this process dies first, even by SIGKILL. Returns the function that calls it off. */
export function startWatchdog({ leader, mark = "" }: Family): () => void {
  const watchdog = spawn("/bin/sh", ["-c", SCRIPT, "reflexion-watchdog", String(leader), mark], {
    cwd: "/",
    env: { PATH: "/usr/bin:/bin" },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // A machine with no shell loses only this safeguard.
  watchdog.on("error", () => {});
  return () => void watchdog.kill("SIGKILL");
}
