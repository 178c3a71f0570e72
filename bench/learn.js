// Gives `learn` the known fix of each published release in a corpus, with starters off, and counts the causes that it
// learns. Then counts the releases that those lessons alone repair, each in a fresh copy.
//
//   node bench/learn.js CORPUS UNPACKER [ID…]
//
// CORPUS has a JSON line for each release: `id`, `command`, and `causes`, each with its `error`.
// `UNPACKER CORPUS ID FOLDER [--fixed]` puts a release in a folder. The releases' libraries must be on PATH's Python.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROGRAM } from "./timing.js";

const [corpus, unpacker, ...wanted] = process.argv.slice(2);
if (!unpacker) {
  console.error("Usage: node bench/learn.js CORPUS UNPACKER [ID…]");
  process.exit(2);
}

const releases = readFileSync(corpus, "utf8")
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .filter(({ id }) => wanted.length === 0 || wanted.includes(id));

const total = { causes: 0, learned: 0, repaired: 0, suggested: 0 };
for (const release of releases) {
  const scratch = mkdtempSync(join(tmpdir(), "bench-"));
  try {
    measure(release, scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
console.log(`Learned ${total.learned} of ${total.causes} causes.`);
console.log(
  `Repaired ${total.repaired} of ${releases.length} releases, and suggested a fix for ${total.suggested} more.`,
);

function measure({ id, command, causes }, scratch) {
  const [teacher, pupil, fixed] = ["teacher", "pupil", "fixed"].map((name) => join(scratch, name));
  execFileSync(unpacker, [corpus, id, pupil]);
  execFileSync(unpacker, [corpus, id, fixed, "--fixed"]);
  cpSync(pupil, teacher, { recursive: true });
  commit(teacher);
  cpSync(fixed, teacher, { recursive: true });
  commit(teacher);

  const reflexion = programWith(join(scratch, "home"));
  const { skipped = [], runs, error } = reflexion(teacher, "learn", "HEAD", "--json", "--", ...command);
  const { lessons } = reflexion(teacher, "vault", "list", "--json");
  const missed = causesLeftBy(lessons, causes);
  const { outcome, failure: left } = reflexion(pupil, "fix", "--model", "none", "--json", "--", ...command);

  const learned = causes.length - missed.length;
  total.causes += causes.length;
  total.learned += learned;
  total.repaired += Number(outcome === "solved");
  total.suggested += Number(outcome === "suggested");
  console.log(`${id}: ${learned} of ${causes.length} causes, ${lessons.length} lessons, ${runs} runs; fix: ${outcome}`);
  for (const cause of missed) console.log(`  missed: ${cause.error}`);
  for (const { failure, reason } of skipped) console.log(`  skipped: ${failure?.message.split("\n")[0]}: ${reason}`);
  if (left) console.log(`  fix ended at: ${left.type}: ${left.message.split("\n")[0]} (${left.file})`);
  if (error) console.log(`  error: ${error.message}`);
}

/** A lesson stands for one cause, whose error begins as its own does. */
function causesLeftBy(lessons, causes) {
  const unused = lessons.map(({ failure }) => openingOf(`${failure.type}: ${failure.message}`));
  return causes.filter(({ error }) => {
    const opening = openingOf(error);
    const index = unused.findIndex((text) => text.startsWith(opening) || opening.startsWith(text));
    return index < 0 || unused.splice(index, 1).length === 0;
  });
}

/** Its first sentence, without the module of its type, the class of an object, or the path that Python adds in brackets. */
function openingOf(error) {
  return error
    .replace(/^(?:\w+\.)+/, "")
    .replace(/'\w+' object/, "object")
    .split(/\.?\n|\. | \(\/|\.$/, 1)[0];
}

function programWith(home) {
  const env = { ...process.env, REFLEXION_HOME: home, REFLEXION_STARTERS: "off", REFLEXION_DERIVE: "off" };
  return (cwd, ...args) => {
    const { stdout } = spawnSync(process.execPath, ["--", PROGRAM, ...args], { cwd, env, maxBuffer: 2 ** 28 });
    return JSON.parse(stdout);
  };
}

function commit(cwd) {
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  for (const args of [["init"], ["add", "--all", "--force"], [...identity, "commit", "--message=Step"]]) {
    execFileSync("git", args, { cwd, stdio: "ignore" });
  }
}
