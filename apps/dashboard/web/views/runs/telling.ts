import type { Role } from "@reflexion/core";
import type { ReactNode } from "react";
import type { Tone } from "../../parts/badge.tsx";

/** What the timeline says of one event. */
export interface Telling {
  actor: Role | "vault" | "run";
  text: ReactNode;
  tone?: Tone;
  detail?: ReactNode;
}
