import type { Evidence, ListedLesson } from "@reflexion/core";

export const EVIDENCE: Record<Evidence, string> = {
  tests: "Your own tests passed",
  "generated-tests": "Tests written by a model passed",
  output: "The output was as expected",
  schema: "The result fitted its schema",
  "exit-code": "The command exited with 0",
};

export const KINDS: Record<ListedLesson["kind"], string> = {
  migration: "It only renames, moves or drops a name that is gone.",
  decision: "It makes a choice, so another project gets it only where the check asserts something.",
  guess: "It was worked out with no plain word from the library.",
  loosening: "It turns a safeguard off, so another project is only ever offered it.",
  slip: "It mended a syntax error, and is never replayed.",
};

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function number(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rounded down, as `vault stats` does, so that 100% means all. */
export function percent(part: number, whole: number): string {
  return whole === 0 ? "–" : `${Math.floor((100 * part) / whole)}%`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < MINUTE) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function ago(time: string, now: number): string {
  const elapsed = now - Date.parse(time);
  if (elapsed < MINUTE) return "just now";
  if (elapsed < HOUR) return `${Math.floor(elapsed / MINUTE)} min ago`;
  if (elapsed < DAY) return `${Math.floor(elapsed / HOUR)} h ago`;
  if (elapsed < 30 * DAY) return `${counted(Math.floor(elapsed / DAY), "day")} ago`;
  return new Date(time).toLocaleDateString("en", { dateStyle: "medium" });
}

/** Null is a model whose price is not known. */
export function dollars(amount: number | null): string {
  if (amount === null) return "Unknown";
  if (amount > 0 && amount < 0.0001) return "under $0.0001";
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
}

/** `data_leakage` and `already-passing` as words. */
export function spaced(name: string): string {
  return name.replace(/[-_]/g, " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function firstLine(text: string): string {
  return text.trim().split("\n", 1)[0] ?? "";
}
