// One removed name in 500 files of ordinary length: the runs of the check, the memory, and the time against 20 such files.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compare, PROGRAM, timed } from "./timing.js";

const MOST_RUNS = 5;
const MOST_MEGABYTES = 300;

const helper = (number) => `def scale_${number}(values, factor=${number}):
    """The values that are set, each times the factor."""
    return [value * factor for value in values if value is not None]

`;
const HELPERS = Array.from({ length: 40 }, (_, number) => helper(number)).join("\n");

/** The first stops the check at one site and hides the rest. The second fails 500 tests at once. */
const CASES = {
  "one at a time": `from fractions import gcd\n\n\n${HELPERS}\ndef works():\n    return gcd(4, 6) == 2\n`,
  "all together": `import time\n\n\n${HELPERS}\ndef works():\n    return time.clock() > 0\n`,
};

const folder = mkdtempSync(join(tmpdir(), "bench-"));
const env = { ...process.env, REFLEXION_HOME: join(folder, "home") };

/** Says how much memory the program itself took, without the check's. */
const PEAK = `data:text/javascript,${encodeURIComponent(`
  import { writeFileSync } from "node:fs";
  process.on("exit", () => writeFileSync(${JSON.stringify(join(folder, "peak"))}, String(process.resourceUsage().maxRSS)));
`)}`;

function project(module, sites) {
  const cwd = join(folder, "project");
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd);
  const names = Array.from({ length: sites }, (_, number) => `m${number}`);
  for (const name of names) writeFileSync(join(cwd, `${name}.py`), module);
  const lines = [
    `open(${JSON.stringify(join(folder, "tally"))}, "a").write("x")`,
    ...["unittest", ...names].map((name) => `import ${name}`),
    "class Sites(unittest.TestCase):",
    ...names.map((name) => `    def test_${name}(self): self.assertTrue(${name}.works())`),
  ];
  writeFileSync(join(cwd, "test_all.py"), `${lines.join("\n")}\n`);
  writeFileSync(join(folder, "tally"), "");
  return cwd;
}

async function repair(module, sites) {
  // Without a sandbox of namespaces, the tests can count their own runs in a file outside the project.
  const fix = ["fix", "--model", "none", "--sandbox", "process", "--", "python3", "-m", "unittest"];
  const ms = await timed([process.execPath, "--import", PEAK, PROGRAM, ...fix], { cwd: project(module, sites), env });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return { ms, runs: read("tally").length, megabytes: Math.round(Number(read("peak")) / 1024) };
}

try {
  for (const [name, module] of Object.entries(CASES)) {
    let last;
    await compare(`500 sites, ${name}, against 20`, {
      async ours() {
        last = await repair(module, 500);
        return last.ms;
      },
      theirs: async () => (await repair(module, 20)).ms,
      rounds: Number(process.env.ROUNDS ?? 3),
      atMost: 10,
    });
    console.log(
      `  ${last.runs} runs of the check and ${last.megabytes} MB (the goals: ${MOST_RUNS} and ${MOST_MEGABYTES})`,
    );
    if (last.runs > MOST_RUNS || last.megabytes > MOST_MEGABYTES) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
