import type { SolveOptions } from "@reflexion/engine";

export const STRATEGIES = ["one-shot", "resample", "reflexion", "reflexion+vault", "reflexion+taught"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** What each strategy changes in the user's options. All but the first get the same number of attempts. */
export const STRATEGY_OPTIONS: Record<Strategy, SolveOptions> = {
  "one-shot": { team: "fast", attempts: 1, vault: false },
  resample: { team: "fast", resample: true, vault: false },
  reflexion: { vault: false },
  "reflexion+vault": {},
  "reflexion+taught": {},
};

export const STRATEGY_NOTES: Record<Strategy, string> = {
  "one-shot": "One reply from the coder.",
  resample: "Fresh replies until one passes the visible check, with no feedback.",
  reflexion: "The whole loop, with no vault.",
  "reflexion+vault": "The same, with a vault that starts empty and learns from the model's own passes.",
  "reflexion+taught": "The same, with a vault taught from the KNOWN FIXES of other cases. Not the model's own work.",
};
