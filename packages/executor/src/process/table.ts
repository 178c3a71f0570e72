import { execFileSync } from "node:child_process";
import { attempt, namesIn, textOf } from "@reflexion/files";

export interface ProcessRow {
  pid: number;
  parent: number;
  group: number;
  /** Clock ticks since boot; 0 where that is not known. */
  started: number;
  residentBytes: number;
}

/** The smallest page there is, so a count of pages may understate memory on some processors. */
const PAGE_BYTES = 4096;

/** Every living process that this user can see. */
export function processTable(): ProcessRow[] {
  if (process.platform !== "linux") return attempt(askPs, []);
  return namesIn("/proc").flatMap((name) => (/^\d+$/.test(name) ? (rowOf(Number(name)) ?? []) : []));
}

/** Linux only. Undefined if the process has ended. */
export function rowOf(pid: number): ProcessRow | undefined {
  const stat = textOf(`/proc/${pid}/stat`);
  // The name, in brackets, may hold anything.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (stat === "" || fields[0] === "Z") return undefined;
  const field = (index: number) => Number(fields[index]);
  return { pid, parent: field(1), group: field(2), started: field(19), residentBytes: field(21) * PAGE_BYTES };
}

/** A process's fair share of memory, where pages that forks have in common count once. It is slow to find out. */
export function proportionalBytes({ pid, residentBytes }: ProcessRow): number {
  const kib = /^Pss:\s+(\d+)/m.exec(textOf(`/proc/${pid}/smaps_rollup`))?.[1];
  return kib === undefined ? residentBytes : Number(kib) * 1024;
}

function askPs(): ProcessRow[] {
  const lines = execFileSync("/bin/ps", ["-axo", "pid=,ppid=,pgid=,rss="], { encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => {
    const [pid = 0, parent = 0, group = 0, kib = 0] = line.trim().split(/\s+/).map(Number);
    return { pid, parent, group, started: 0, residentBytes: kib * 1024 };
  });
}
