import type { Rewriter } from "@reflexion/core";
import { learn } from "./learn/learn.ts";
import { replays } from "./replay/replays.ts";

export const rewriter: Rewriter = { learn, replays };
