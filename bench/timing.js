import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../bin/reflexion.js", import.meta.url));

/** Runs a command to its end, and gives its wall time in milliseconds. */
export async function timed([program, ...args], { expected = 0, ...options } = {}) {
  const startedAt = performance.now();
  const [code] = await once(spawn(program, args, { stdio: "ignore", ...options }), "exit");
  if (code !== expected) throw new Error(`${[program, ...args].join(" ")} exited with ${code}.`);
  return performance.now() - startedAt;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Takes the two measurements in turn, so that a busy moment hurts both, and reports the median ratio. */
export async function compare(name, { ours, theirs, rounds, atMost }) {
  const pairs = [];
  for (let round = 0; round <= rounds; round++) pairs.push([await ours(), await theirs()]);
  // The first round only warms the caches.
  pairs.shift();
  const ratio = median(pairs.map(([a, b]) => a / b));
  const [a, b] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(1));
  console.log(`${name}: ${ratio.toFixed(2)} (${a} ms against ${b} ms; the goal is at most ${atMost})`);
  if (ratio > atMost) process.exitCode = 1;
}
