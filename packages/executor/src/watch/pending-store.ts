import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "@reflexion/files";

/** One project's records of failing commands, in private files. Any of them may be gone at any time. */
export interface PendingStore<Key, Value> {
  /** The values whose key passes the test. The others are not parsed. */
  find(isWanted: (key: Key) => boolean): Value[];
  save(key: Key, value: Value): void;
  remove(key: Key): void;
}

/** After a week, the difference between two states of a project is no longer the story of one fix. */
const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
const MOST_KEPT = { files: 100, bytes: 100 * 2 ** 20 };

export function pendingStore<Key, Value>(home: string, project: unknown): PendingStore<Key, Value> {
  const folder = join(home, "checks");
  const prefix = digest(project);
  const fileOf = (key: Key) => join(folder, `${prefix}-${digest(key)}.jsonl`);
  return {
    find(isWanted) {
      const own = sweep(folder).filter((name) => name.startsWith(prefix) && name.endsWith(".jsonl"));
      return own.flatMap((name) => load<Key, Value>(join(folder, name), isWanted) ?? []);
    },
    save(key, value) {
      writeWhole(fileOf(key), `${JSON.stringify(key)}\n${JSON.stringify(value)}`, { flush: false });
      sweep(folder);
    },
    remove: (key) => rmSync(fileOf(key), { force: true }),
  };
}

/** A damaged record is as good as none: the next failure replaces it. */
function load<Key, Value>(file: string, isWanted: (key: Key) => boolean): Value | undefined {
  try {
    const [key = "", value = ""] = readFileSync(file, "utf8").split("\n");
    return isWanted(JSON.parse(key)) ? JSON.parse(value) : undefined;
  } catch {
    return undefined;
  }
}

/** Removes what has expired, then the oldest of what is over the cap, and names the rest. */
function sweep(folder: string): string[] {
  const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
  const files = names.flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats ? [{ name, bytes: stats.size, age: Date.now() - stats.mtimeMs }] : [];
  });
  const kept: string[] = [];
  let total = 0;
  for (const { name, bytes, age } of files.sort((a, b) => a.age - b.age)) {
    total += bytes;
    if (age < LIFETIME_MS && kept.length < MOST_KEPT.files && total <= MOST_KEPT.bytes) kept.push(name);
    else rmSync(join(folder, name), { force: true });
  }
  return kept;
}

function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
