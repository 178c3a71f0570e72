// Runs every starter's examples, and compares what they teach with vault/starters.jsonl. With --write it rewrites that
// file. Other arguments name the starters to run, or their folders. .ci/starters calls this.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { open } from "../../dist/library.js";
import { environment } from "./environments.js";
import { readStarters } from "./examples.js";
import { lessonOf, withFailure } from "./lesson.js";
import { precedentsOf, tryCounterExamples, tryLibrarysWord, tryRecall, tryReplay } from "./trials.js";

const FILE = "vault/starters.jsonl";
/** The output may differ between machines. That it is still recalled is tried instead. */
const COMPARED = ["cause", "advice", "related", "diff", "rewrite", "libraries"];

const options = { write: { type: "boolean" }, "no-replay": { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const all = readStarters("vault");
const isNamed = ({ id, folder }) => positionals.includes(id) || positionals.includes(folder);
const chosen = positionals.length === 0 ? all : all.filter(isNamed);
const shipped = readLessons();
const fresh = new Map();
const faults = new Set();
const suggested = new Set();
process.env.REFLEXION_STARTERS = "on";

// Installing mostly waits for the network, so all of it starts now. A starter reports the fault of an install that it needs.
for (const name of new Set(chosen.flatMap(({ failsOn, ranOn }) => [failsOn, ranOn]))) environment(name).catch(() => {});
await forEach(chosen, async (starter) => fresh.set(starter.id, await lessonOf(starter)));
if (values.write) writeLessons();
else compareLessons();
await tryRecalls();
const precedents = precedentsOf([...readLessons().values()]);
await forEach(chosen, (starter) => tryCounterExamples(starter, precedents));
if (!values["no-replay"]) await tryReplays();

const good = chosen.filter(({ id }) => !faults.has(id));
console.log(`${good.length} of ${chosen.length} starters hold.`);
console.log(`${good.filter(({ ranOn }) => ranOn).length} print what they printed on an old release.`);
console.log(`${good.filter(({ isReplayed }) => isReplayed).length} have a rewrite.`);
if (suggested.size > 0) console.log(`${suggested.size} of those are only suggested here: ${[...suggested].join(", ")}`);
process.exitCode = faults.size > 0 || chosen.length === 0 ? 1 : 0;

function readLessons() {
  const lines = existsSync(FILE) ? readFileSync(FILE, "utf8").split("\n").filter(Boolean) : [];
  return new Map(lines.map((line) => JSON.parse(line)).map((lesson) => [lesson.id, lesson]));
}

/** A starter whose example has just failed is left out: a wrong one is worse than none. */
function writeLessons() {
  const lessons = all.flatMap(({ id }) => (faults.has(id) ? [] : (fresh.get(id) ?? shipped.get(id) ?? [])));
  writeFileSync(FILE, lessons.map((lesson) => `${JSON.stringify(withFailure(lesson))}\n`).join(""));
}

function compareLessons() {
  const remedy = "Run: .ci/starters --write";
  for (const [id, lesson] of fresh) {
    const stale = COMPARED.filter((field) => !isDeepStrictEqual(lesson[field], shipped.get(id)?.[field]));
    if (stale.length > 0) report(id, `${FILE} has a different ${stale.join(", ")}. ${remedy}`);
  }
  for (const [id, lesson] of shipped) {
    if (JSON.stringify(withFailure(lesson)) !== JSON.stringify(lesson))
      report(id, `its error now reads differently. ${remedy}`);
    if (!all.some((starter) => starter.id === id)) report(id, `it is shipped, but has no example. ${remedy}`);
  }
}

async function tryRecalls() {
  const home = mkdtempSync(join(tmpdir(), "starters-"));
  const reflexion = await open({ home, model: "none" });
  await forEach(chosen, (starter) => tryRecall(starter, reflexion));
  await reflexion.close();
  rmSync(home, { recursive: true });
}

async function tryReplays() {
  // Only the shipped lessons may mend an example.
  process.env.REFLEXION_DERIVE = "off";
  const replayed = chosen.filter(({ isReplayed }) => isReplayed);
  await inEachEnvironment(replayed, async (starter) => {
    if ((await tryReplay(starter)).includes("suggested")) suggested.add(starter.id);
  });
  process.env.REFLEXION_DERIVE = "on";
  const ofLibraries = chosen.filter(({ failsOn }) => failsOn);
  await inEachEnvironment(ofLibraries, tryLibrarysWord);
}

/** One at a time, since the library takes its PATH from this process. */
async function inEachEnvironment(starters, work) {
  const sound = starters.filter(({ id }) => !faults.has(id));
  for (const name of new Set(sound.map(({ failsOn }) => failsOn))) {
    process.env.PATH = (await environment(name)).path;
    const here = sound.filter(({ failsOn }) => failsOn === name);
    await forEach(here, work);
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
