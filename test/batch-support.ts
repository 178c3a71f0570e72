import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect, onTestFinished, vi } from "vitest";
import { folder, repository } from "./support/folders.ts";
import { clockFix, clockProject, UNITTEST } from "./support/projects.ts";
import { replyWith } from "./support/server.ts";

export const CLOCK_REPLY = replyWith(clockFix("timer"), "time.clock was removed.");
export const MODEL = ["--model", "groq:coder", "--team", "fast"];

/** A job for each id, all with the same failure. */
export function clockJobs(ids, files = {}) {
  return ids.map((id) => ({ id, directory: repository({ ...clockProject("timer"), ...files }), command: UNITTEST }));
}

/** A folder that holds jobs.jsonl. */
export function jobFolder(jobs) {
  return folder({ "jobs.jsonl": jobs.map((job) => `${JSON.stringify(job)}\n`).join("") });
}

/** The output by job. It fails if a job is there twice. */
export function resultsOf({ stdout }) {
  const lines = stdout.split("\n").filter(Boolean);
  const results = Object.fromEntries(lines.map((line) => JSON.parse(line)).map((result) => [result.job, result]));
  expect(Object.keys(results)).toHaveLength(lines.length);
  return results;
}

export const solvers = (results) => Object.values(results).map(({ solvedBy }) => solvedBy);
export const until = (condition) => vi.waitUntil(condition, { timeout: 90_000 });

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real Redis on loopback, with its append-only file on. */
export async function redis() {
  const [port, data] = [await freePort(), folder({}, "redis")];
  const args = ["--bind", "127.0.0.1", "--port", port, "--dir", data, "--appendonly", "yes", "--appendfsync", "always"];
  let server;
  async function start() {
    server = spawn("redis-server", [...args.map(String), "--save", ""]);
    for await (const line of createInterface(server.stdout)) if (line.includes("Ready to accept")) return;
    throw new Error("redis-server did not start.");
  }
  async function kill() {
    server.kill("SIGKILL");
    await once(server, "exit");
  }
  await start();
  onTestFinished(() => void server.kill("SIGKILL"));
  return { queue: ["--queue", `redis://127.0.0.1:${port}`], data, start, kill };
}
