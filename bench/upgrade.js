// Repairs old releases whose own tests fail on today's libraries, with no model and a new vault each, beside `ruff --fix`.
//
//   node bench/upgrade.js DATA [--no-starters] [--diffs FOLDER] [WORD…]
//
// DATA holds upgrades/upgrades.jsonl (whole releases), upgrades/causes.jsonl (releases with one cause left) and
// releases/unpack-release. PATH must have ruff, and a Python with upgrades/requirements.txt. A WORD picks cases by id.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { median, PROGRAM } from "./timing.js";

/** All of Ruff's rules for upgrades. It makes only the fixes that it calls safe. */
const RUFF = ["ruff", "check", "--fix", "--isolated", "--no-cache", "--select=UP,NPY,PD", "--target-version=py313"];
/** In bare runs of the tests, besides one for each cause after the first. */
const MOST_RUNS = 4;

const { values: options, positionals } = parseArgs({
  options: { "no-starters": { type: "boolean" }, diffs: { type: "string" } },
  allowPositionals: true,
});
const [data, ...words] = positionals;
if (!data) {
  console.error("Usage: node bench/upgrade.js DATA [--no-starters] [--diffs FOLDER] [WORD…]");
  process.exit(2);
}

const releases = measureAll("upgrades.jsonl", []);
const causes = measureAll("causes.jsonl", ["--fixed"]);
summarise("Releases repaired", releases);
summarise("Causes mended", causes);

const costs = releases.filter(({ passes }) => passes).map(({ runs, causeCount }) => runs - (causeCount - 1));
if (costs.length > 0) {
  const cost = median(costs);
  console.log(
    `fix over one bare run, less one for each further cause: ${cost.toFixed(2)} (the goal is at most ${MOST_RUNS})`,
  );
  if (cost > MOST_RUNS) process.exitCode = 1;
}

function measureAll(name, flags) {
  const file = join(data, "upgrades", name);
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  const isWanted = ({ id }) => words.length === 0 || words.some((word) => id.includes(word));
  return lines
    .map((line) => JSON.parse(line))
    .filter(isWanted)
    .map((each) => {
      const scratch = mkdtempSync(join(tmpdir(), "bench-"));
      try {
        execFileSync(join(data, "releases/unpack-release"), [file, each.id, join(scratch, "ours"), ...flags]);
        return measure(each, scratch);
      } finally {
        rmSync(scratch, { recursive: true });
      }
    });
}

function measure({ id, command, passed, causes = [id] }, scratch) {
  const [ours, theirs] = [join(scratch, "ours"), join(scratch, "theirs")];
  cpSync(ours, theirs, { recursive: true });
  const env = { ...process.env, REFLEXION_HOME: join(scratch, "home") };
  if (options["no-starters"]) env.REFLEXION_STARTERS = "off";
  const reflexion = (...args) => run([process.execPath, "--", PROGRAM, ...args], ours, env);

  const fix = reflexion("fix", "--json", "--model", "none", "--", ...command);
  const { outcome, id: runId, diff } = JSON.parse(fix.stdout);
  if (outcome === "suggested") reflexion("runs", "apply", runId);
  const bare = outcome === "solved" || outcome === "suggested" ? run(command, ours) : undefined;
  const passes = bare !== undefined && isWhole(bare, passed);
  if (bare && !passes) throw new Error(`${id} was called ${outcome}, and its tests do not all pass.`);
  if (passes && options.diffs) keep(`${id.replace("/", "+")}.${outcome}.diff`, diff);

  run(RUFF, theirs);
  const ruffPasses = isWhole(run(command, theirs), passed);
  const runs = bare && fix.ms / bare.ms;
  console.log(
    `${id}: ${outcome}${runs ? ` in ${runs.toFixed(1)} bare runs` : ""}; ruff: ${ruffPasses ? "passes" : "fails"}`,
  );
  return { outcome, passes, ruffPasses, runs, causeCount: causes.length };
}

function run([program, ...args], cwd, env = process.env) {
  const startedAt = performance.now();
  const result = spawnSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (result.error) throw result.error;
  return { ...result, ms: performance.now() - startedAt };
}

/** It passes, with no fewer tests than the known fix has. */
function isWhole({ status, stdout, stderr }, expected) {
  const [, byPytest, byUnittest] = [...(stdout + stderr).matchAll(/(\d+) passed|Ran (\d+) test/g)].at(-1) ?? [];
  return status === 0 && Number(byPytest ?? byUnittest) >= expected;
}

function keep(name, diff) {
  mkdirSync(options.diffs, { recursive: true });
  writeFileSync(join(options.diffs, name), diff);
}

function summarise(title, results) {
  const count = (test) => results.filter(test).length;
  const [written, suggested] = ["solved", "suggested"].map((wanted) => count(({ outcome }) => outcome === wanted));
  const ruff = count(({ ruffPasses }) => ruffPasses);
  console.log(
    `${title}: ${written + suggested} of ${results.length} (${written} written, ${suggested} suggested); ruff --fix: ${ruff}`,
  );
}
