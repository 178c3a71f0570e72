import { posix } from "node:path";
import type { Coverage, TraceRequest, Tracer, Workspace } from "@reflexion/core";
import { modulesIn } from "./modules.ts";

interface Block {
  path: string;
  first: number;
  last: number;
  count: number;
}

const BLOCK = /^((.+):(\d+)\.\d+,(\d+)\.\d+) \d+ (\d+)$/gm;
/** Enough to tell rare code from common. */
const MOST_PASSING = 30;

/** A profile does not tell tests apart. So the failing ones are run alone, and then set against the whole suite. */
export function tracer({ reportsIn, watched, isSlow, workspace }: TraceRequest): Tracer {
  const packages = modulesIn(workspace).map(({ name }) => `${name}/...`);
  const env = (root: string) => ({
    GOFLAGS: `-covermode=count -coverpkg=${packages.join(",")} '-coverprofile=${root}/${reportsIn}/profile'`,
  });
  const whole = { files: { [`${reportsIn}/.keep`]: "" }, env };
  const alone = { ...whole, only: watched };
  return {
    runs: watched.length === 0 ? [] : [alone, ...(isSlow ? [] : [whole])],
    read: ([failing = "", all = ""]) => coverageOf(blocksIn(failing, workspace), blocksIn(all, workspace)),
  };
}

/** A block that the rest of the suite ran five times as often as the failing tests did counts for five passing tests. */
function coverageOf(failing: Map<string, Block>, all: Map<string, Block>): Coverage[] {
  const ran = [...failing].map(([key, block]) => ({ ...block, passes: (all.get(key)?.count ?? 0) / block.count - 1 }));
  const passing = Array.from({ length: MOST_PASSING }, (_, index) => ran.filter(({ passes }) => passes > index));
  return [ran, ...passing]
    .map((blocks, index) => ({ test: null, failed: index === 0, lines: linesOf(blocks), errors: [] }))
    .filter(({ lines }) => Object.keys(lines).length > 0);
}

/** Those that ran. Each package's tests report on every block, so the counts are added up. */
function blocksIn(profile: string, workspace: Workspace): Map<string, Block> {
  const modules = modulesIn(workspace).sort((a, b) => b.name.length - a.name.length);
  const blocks = new Map<string, Block>();
  for (const [, key = "", file = "", first, last, count] of profile.matchAll(BLOCK)) {
    const module = modules.find(({ name }) => file.startsWith(`${name}/`));
    if (!module || count === "0") continue;
    const path = posix.join(module.folder, file.slice(module.name.length));
    const sum = Number(count) + (blocks.get(key)?.count ?? 0);
    blocks.set(key, { path, first: Number(first), last: Number(last), count: sum });
  }
  return blocks;
}

function linesOf(blocks: readonly Block[]): Coverage["lines"] {
  const lines: Coverage["lines"] = {};
  for (const { path, first, last } of blocks) {
    lines[path] ??= [];
    for (let line = first; line <= last; line++) lines[path].push(line);
  }
  return lines;
}
