// How long `recall` takes in a vault of 100,000 lessons, against starting a bare `node`.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorText, fillVault } from "./fill-vault.js";
import { compare, PROGRAM, timed } from "./timing.js";

const LESSONS = 100_000;

const LOGS = {
  "a recall that finds its fingerprint": errorText(0),
  "a recall that misses by fingerprint": errorText(3 * LESSONS),
  "a recall that misses by full text too": errorText(3 * LESSONS + 2),
};

const home = mkdtempSync(join(tmpdir(), "bench-"));
try {
  fillVault(home, { lessons: LESSONS, runs: 0 });
  const log = join(home, "error.log");
  for (const [name, text] of Object.entries(LOGS)) {
    writeFileSync(log, text);
    await compare(name, {
      ours: () => timed([process.execPath, PROGRAM, "recall", log], { env: { ...process.env, REFLEXION_HOME: home } }),
      theirs: () => timed([process.execPath, "-e", "0"]),
      rounds: 21,
      atMost: 3,
    });
  }
} finally {
  rmSync(home, { recursive: true });
}
