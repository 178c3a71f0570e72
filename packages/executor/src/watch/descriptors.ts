import { fstatSync, type Stats, statSync } from "node:fs";

/** What a file descriptor leads to. */
export function behind(descriptor: number): Stats {
  const stats = fstatSync(descriptor);
  // While the last thing that Node examined is a pipe, its `realpathSync` follows no links, and `require` goes astray.
  statSync("/");
  return stats;
}
