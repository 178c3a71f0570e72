import { createHash } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { asProblem, errorMessage, Problem } from "@reflexion/core";
import { type Hub, unreachable } from "./hub.ts";
import type { Work } from "./once.ts";

const MOST_TRIES = 4;
const STALL_MS = 120_000;

/** Fetches a file, going on from any earlier part of it. The target appears only when it is whole and checked. */
export async function download(hub: Hub, file: string, target: string, work: Work): Promise<void> {
  if (existsSync(target)) return;
  mkdirSync(dirname(target), { recursive: true });
  const checksum = await hub.checksum(file, work.signal);
  const partial = `${target}.${checksum?.slice(0, 12) ?? "unchecked"}.partial`;
  // With no checksum, nothing would show that an old part belongs to another version of the file.
  if (!checksum) rmSync(partial, { force: true });

  await fetchWithRetries(hub, file, partial, work);
  if (checksum && (await sha256(partial, work)) !== checksum) {
    rmSync(partial);
    const message = `${file} from ${hub.repository} does not match its checksum, and was discarded.`;
    throw new Problem("blocked", "download-damaged", message, "Run the command again.");
  }
  renameSync(partial, target);
}

async function fetchWithRetries(hub: Hub, file: string, partial: string, work: Work): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await fetchRest(hub, file, partial, work);
    } catch (error) {
      work.signal.throwIfAborted();
      const problem = asProblem(error) ?? unreachable(hub.repository, errorMessage(error));
      if (problem.code !== "hub-unreachable" || tries === MOST_TRIES) throw problem;
      work.notify({ type: "waiting", reason: "the download was interrupted", ms: 500 * tries });
      await sleep(500 * tries, undefined, { signal: work.signal });
    }
  }
}

async function fetchRest(hub: Hub, file: string, partial: string, { signal, notify }: Work): Promise<void> {
  const stalled = new AbortController();
  const watchdog = setTimeout(() => stalled.abort(), STALL_MS);
  const output = await open(partial, "a");
  try {
    const response = await hub.open(file, statSync(partial).size, AbortSignal.any([signal, stalled.signal]));
    // Nothing lies past the end: the part is already the whole.
    if (response.status === 416) return;
    if (response.status !== 206) await output.truncate(0);
    let done = statSync(partial).size;
    const length = Number(response.headers.get("content-length"));
    const total = length > 0 ? done + length : undefined;
    for await (const chunk of response.body ?? []) {
      await output.appendFile(chunk);
      watchdog.refresh();
      done += chunk.length;
      notify({ type: "progress", text: `downloading ${basename(file)}`, done, total });
    }
    await output.sync();
  } finally {
    clearTimeout(watchdog);
    await output.close();
  }
}

async function sha256(file: string, { signal, notify }: Work): Promise<string> {
  notify({ type: "progress", text: "checking the download" });
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, { signal, highWaterMark: 2 ** 22 })) hash.update(chunk);
  return hash.digest("hex");
}
