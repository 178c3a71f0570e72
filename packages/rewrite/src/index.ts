import type { Rewriter } from "@reflexion/core";

export const rewriter: Rewriter = { learn: () => undefined, replays: () => [], places: () => [] };
