import { spawn, spawnSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { forgetLastStat } from "./descriptors.ts";
import type { Outlet } from "./request.ts";

/** Pipes between a command and some outlets, which can be listened to. */
export interface Taps {
  /** What to give the command in place of each outlet. */
  inlets: (number | "pipe")[];
  /**
   * Starts the flow, once the command is spawned. `streams` are the child's own ends of the inlets.
   * Call the function that it returns after the exit, to pass on what is left.
   */
  listen(streams: readonly (Readable | null | undefined)[]): () => Promise<void>;
}

/** A process left in the background holds the pipe open, so after the exit it gets only this long to drain. */
const DRAIN_MS = 100;

export function tapsFor(outlets: readonly Outlet[], overhear: (text: string) => void): Taps {
  const pipes = realPipes(outlets.length);
  return {
    inlets: pipes?.map(({ inlet }) => inlet) ?? outlets.map(() => "pipe"),
    listen(streams) {
      for (const { inlet } of pipes ?? []) closeSync(inlet);
      const sources = pipes?.map(({ source }) => new Socket({ fd: source, writable: false })) ?? streams;
      const finishers = sources.flatMap((source, index) => {
        const outlet = outlets[Math.min(index, outlets.length - 1)];
        return source && outlet ? [relay(source, outlet, overhear)] : [];
      });
      return async () => void (await Promise.all(finishers.map((finish) => finish())));
    },
  };
}

/** Node's own "pipes" are sockets, on which a script's `> /dev/stderr` fails. They are only the fallback. */
export function realPipes(count: number): { source: number; inlet: number }[] | undefined {
  if (count === 0) return [];
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), `reflexion-${process.pid}-`));
    const paths = Array.from({ length: count }, (_, index) => `${folder}/${index}`);
    spawnSync("mkfifo", paths, { stdio: "ignore" });
    return paths.map((path) => ({
      source: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
      inlet: openSync(path, constants.O_WRONLY),
    }));
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
    forgetLastStat();
  }
}

function relay(source: Readable, outlet: Outlet, overhear: (text: string) => void): () => Promise<void> {
  const decoder = new StringDecoder("utf8");
  const closed = new Promise((resolve) => source.once("close", resolve));
  // When a reader such as `head` leaves, the command must find its own pipe broken.
  const breakPipe = () => source.destroy();
  outlet.on("error", breakPipe);
  source.on("error", breakPipe).on("data", (bytes: Buffer) => overhear(decoder.write(bytes)));
  source.pipe(outlet, { end: false });

  return async () => {
    // No more waiting for a slow reader: what the command left in the pipe is queued for it.
    const queue = (bytes: Buffer) => outlet.write(bytes);
    source.unpipe(outlet).on("data", queue).resume();
    const timer = setTimeout(() => setImmediate(() => handOver(source, outlet)), DRAIN_MS);
    await closed;
    clearTimeout(timer);
    await new Promise((resolve) => outlet.write("", resolve));
    outlet.off("error", breakPipe);
  };
}

/** A process that outlives the command goes on printing where it would have without us. */
function handOver(source: Readable, outlet: Outlet): void {
  if (source.destroyed) return;
  spawn("cat", { stdio: [source, outlet.fd, "ignore"], detached: true })
    .on("error", () => {})
    .unref();
  source.destroy();
}
