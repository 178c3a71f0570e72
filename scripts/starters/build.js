// Runs every starter's example, and compares what it teaches with vault/starters.jsonl. With --write it rewrites that
// file. Other arguments name the starters to run. .ci/starters calls this with the libraries on PATH.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { readStarters } from "./examples.js";
import { learn, tryShipped } from "./trials.js";

const FILE = "vault/starters.jsonl";
/** The output and the versions may differ between machines. That the output is still recalled is tried instead. */
const COMPARED = ["cause", "advice", "related", "diff", "rewrite"];

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const all = readStarters("vault");
const chosen = all.filter(({ id }) => positionals.length === 0 || positionals.includes(id));
const lines = existsSync(FILE) ? readFileSync(FILE, "utf8").split("\n").filter(Boolean) : [];
const shipped = new Map(lines.map((line) => JSON.parse(line)).map((lesson) => [lesson.id, lesson]));
const fresh = new Map();
const faults = new Set();

await forEach(chosen, async (starter) => fresh.set(starter.id, await learn(starter)));
if (values.write) writeLessons();
else compareLessons();
await forEach(chosen, (starter) => tryShipped(starter, fresh.get(starter.id).output));

const good = chosen.filter(({ id }) => !faults.has(id));
const replayed = good.filter(({ isReplayed }) => isReplayed);
console.log(`${good.length} of ${chosen.length} starters hold; ${replayed.length} of them replay.`);
process.exitCode = faults.size > 0 || chosen.length === 0 ? 1 : 0;

/** A starter whose example has just failed is left out: a wrong one is worse than none. */
function writeLessons() {
  const lessons = all.flatMap(({ id }) => (faults.has(id) ? [] : (fresh.get(id) ?? shipped.get(id) ?? [])));
  writeFileSync(FILE, lessons.map((lesson) => `${JSON.stringify(lesson)}\n`).join(""));
}

function compareLessons() {
  const remedy = "Run: .ci/starters --write";
  for (const [id, lesson] of fresh) {
    const stale = COMPARED.filter((field) => !isDeepStrictEqual(lesson[field], shipped.get(id)?.[field]));
    if (stale.length > 0) report(id, `${FILE} has a different ${stale.join(", ")}. ${remedy}`);
  }
  for (const id of shipped.keys()) {
    if (!all.some((starter) => starter.id === id)) report(id, `it is shipped, but has no example. ${remedy}`);
  }
}

function report(id, fault) {
  faults.add(id);
  console.error(`${id}: ${fault}`);
}

/** Does the work on each starter that has no fault yet, a few at a time. */
async function forEach(starters, work) {
  const queue = starters.filter(({ id }) => !faults.has(id)).values();
  const worker = async () => {
    for (const starter of queue) await work(starter).catch(({ message }) => report(starter.id, message));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
}
