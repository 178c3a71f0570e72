import { fstatSync, type Stats, statSync } from "node:fs";

/** What a file descriptor leads to. */
export function behind(descriptor: number): Stats {
  const stats = fstatSync(descriptor);
  forgetLastStat();
  return stats;
}

/** While the last thing that Node examined is a pipe, its `realpathSync` follows no links, and imports go astray. */
export function forgetLastStat(): void {
  statSync("/");
}
