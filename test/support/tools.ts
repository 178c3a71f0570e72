import { spawnSync } from "node:child_process";

const known = new Map();

/** Skips the test, with the reason, if this command does not work here. In CI an absent tool is a failure. */
export function needs(context, ...command) {
  const line = command.join(" ");
  if (!known.has(line)) known.set(line, spawnSync(command[0], command.slice(1), { stdio: "ignore" }).status === 0);
  if (known.get(line)) return;
  if (process.env.CI) throw new Error(`CI needs "${line}" to work.`);
  context.skip(`"${line}" does not work on this machine`);
}
