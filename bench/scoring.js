// Scoring solutions in the sandbox, against bare Python processes at the same parallelism.
// Usage: node bench/scoring.js HUMANEVAL.jsonl.gz    It scores the file's own canonical solutions.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { compare, PROGRAM, timed } from "./timing.js";

const [file] = process.argv.slice(2);
const tasks = String(gunzipSync(readFileSync(file)))
  .trim()
  .split("\n")
  .map(JSON.parse);
const scratch = mkdtempSync(join(tmpdir(), "bench-"));
// The interpreter itself, since a version manager's shim would flatter the ratio.
const python = String(execFileSync("python3", ["-c", "import sys; print(sys.executable)"])).trim();

const samples = join(scratch, "samples.jsonl");
const lines = tasks.map(({ task_id, prompt, canonical_solution }) =>
  JSON.stringify({ task_id, solution: prompt + canonical_solution }),
);
writeFileSync(samples, lines.join("\n"));
const programs = tasks.map(({ prompt, canonical_solution, test, entry_point }, index) => {
  const program = join(scratch, `${index}.py`);
  writeFileSync(
    program,
    ["from typing import *", prompt + canonical_solution, test, `check(${entry_point})`].join("\n"),
  );
  return program;
});

async function bare() {
  const startedAt = performance.now();
  const waiting = [...programs];
  const work = async () => {
    while (waiting.length > 0) await timed([python, waiting.pop()]);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return performance.now() - startedAt;
}

try {
  const env = { ...process.env, REFLEXION_HOME: join(scratch, "home") };
  const ours = () =>
    timed([process.execPath, PROGRAM, "bench", file, "--samples", samples, "--sandbox", "required"], { env });
  await compare("scoring in the sandbox over bare Python", { ours, theirs: bare, rounds: 3, atMost: 1.5 });
} finally {
  rmSync(scratch, { recursive: true });
}
