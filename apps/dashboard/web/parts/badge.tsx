import { capitalised, spaced } from "../format.ts";

export type Tone = "good" | "bad" | "odd" | "accent" | "plain";

/** The colour of each status, outcome and origin. Any other word is plain. */
const TONES: Partial<Record<string, Tone>> = {
  open: "bad",
  fixed: "good",
  returned: "odd",
  solved: "good",
  "already-passing": "good",
  exhausted: "bad",
  stuck: "bad",
  errored: "bad",
  blocked: "odd",
  killed: "odd",
  running: "accent",
  verified: "good",
  retired: "odd",
  helped: "good",
  "did not help": "bad",
  replayed: "accent",
  derived: "accent",
  suggested: "odd",
  partial: "odd",
  trusted: "good",
  "awaits review": "odd",
  guess: "odd",
  loosening: "bad",
};

export function toneOf(word: string): Tone {
  return TONES[word] ?? "plain";
}

export function Badge({ of, times = 1 }: { of: string; times?: number }) {
  return (
    <span className={`badge ${toneOf(of)} ${of === "running" ? "live" : ""}`}>
      {capitalised(spaced(of))}
      {times > 1 && ` ×${times}`}
    </span>
  );
}
