import { lstatSync, statfsSync } from "node:fs";
import { posix } from "node:path";
import type { Ending, Limits } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import { entriesOf, onDisk } from "../project/names.ts";
import type { Family } from "./family.ts";
import { type ProcessRow, proportionalBytes } from "./table.ts";

export interface Watched {
  limits: Required<Limits>;
  /** Where the code writes. */
  folder: string;
  /** Places that the code can write to and that are held in memory, as it sees them. Linux only. */
  inMemory: readonly string[];
}

const MIB = 2 ** 20;
const SHORTEST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 1000;
/** Looking may take at most one part in this many of the time. */
const PAUSE_PER_LOOK = 20;

/** Looks at a family's memory, processes and disk until one is over its limit. Returns the function that stops it. */
export function startMonitor(family: Family, watched: Watched, stop: (ending: Ending) => void): () => void {
  const written = diskMeter(watched);
  let timer = setTimeout(look, SHORTEST_PAUSE_MS);
  function look(): void {
    const lookedAt = performance.now();
    const ending = breachBy(family.members(), watched, written);
    const pause = Math.max(SHORTEST_PAUSE_MS, (performance.now() - lookedAt) * PAUSE_PER_LOOK);
    if (ending) stop(ending);
    else timer = setTimeout(look, Math.min(pause, LONGEST_PAUSE_MS));
  }
  return () => clearTimeout(timer);
}

function breachBy(members: ProcessRow[], { limits, inMemory }: Watched, written: () => number): Ending | undefined {
  if (members.length > limits.processes) {
    return { kind: "over-limit", limit: "processes", detail: `It ran more than ${limits.processes} processes.` };
  }
  const isOverBy = (size: (row: ProcessRow) => number) => sum(members.map(size)) > limits.memoryMib * MIB;
  if (isOverBy((row) => row.residentBytes) && isOverBy(proportionalBytes)) {
    return { kind: "over-limit", limit: "memory", detail: `It used more than ${limits.memoryMib} MiB of memory.` };
  }
  // The youngest member is inside the sandbox, if any is.
  const inside = members.toSorted((a, b) => a.started - b.started || a.pid - b.pid).at(-1);
  const held = inside ? sum(inMemory.map((place) => bytesInMemory(`/proc/${inside.pid}/root${place}`))) : 0;
  if (written() + held > limits.diskMib * MIB) {
    return { kind: "over-limit", limit: "disk", detail: `It wrote more than ${limits.diskMib} MiB of files.` };
  }
  return undefined;
}

/** Adding up a tree is slow, and other programs use the disk too. So a fall in free space says when to add up. */
function diskMeter({ folder, limits }: Watched): () => number {
  const startedAt = Date.now();
  let mostFree = freeBytes(folder);
  return () => {
    const free = freeBytes(folder);
    mostFree = Math.max(mostFree, free);
    return mostFree - free > (limits.diskMib * MIB) / 2 ? bytesChangedSince(startedAt, folder, "") : 0;
  };
}

function bytesChangedSince(time: number, root: string, folder: string): number {
  const sizes = attempt(() => entriesOf(root, folder), []).map(({ name, kind }) => {
    const path = posix.join(folder, name);
    if (kind.isDirectory()) return bytesChangedSince(time, root, path);
    const stats = attempt(() => lstatSync(onDisk(root, path)), undefined);
    return stats && stats.ctimeMs > time ? stats.blocks * 512 : 0;
  });
  return sum(sizes);
}

function freeBytes(folder: string): number {
  const stats = attempt(() => statfsSync(folder), undefined);
  return stats ? stats.bfree * stats.bsize : 0;
}

/** Until the sandbox has been set up, such a path leads to the host's own file system, which must not be counted. */
function bytesInMemory(place: string): number {
  const stats = attempt(() => statfsSync(place), undefined);
  const hostPlace = place.replace(/^\/proc\/\d+\/root/, "");
  if (!stats || attempt(() => lstatSync(place).dev === lstatSync(hostPlace).dev, false)) return 0;
  return (stats.blocks - stats.bfree) * stats.bsize;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
