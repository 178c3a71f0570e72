// What a failing `check` adds to its command in a project of 10,000 files, against the start of a bare node.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compare, PROGRAM, timed } from "./timing.js";

const folder = mkdtempSync(join(tmpdir(), "bench-"));
const cwd = join(folder, "project");
const options = { cwd, env: { ...process.env, REFLEXION_HOME: join(folder, "home") }, expected: 1 };
const command = [process.execPath, "broken.mjs"];

async function added() {
  const wrapped = await timed([process.execPath, PROGRAM, "check", "--", ...command], options);
  return wrapped - (await timed(command, options));
}

const measure = (name) =>
  compare(name, { ours: added, theirs: () => timed([process.execPath, "-e", "0"]), rounds: 11, atMost: 4 });

try {
  for (let number = 0; number < 10_000; number++) {
    const part = join(cwd, "src", String(number % 100));
    mkdirSync(part, { recursive: true });
    writeFileSync(join(part, `m${number}.js`), `console.log(${number});\n`.repeat(50));
  }
  writeFileSync(join(cwd, "broken.mjs"), "console.log(__dirname);\n");
  await measure("a failing check without git");

  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"];
  for (const args of ["init", "add .", "commit -m Start"]) {
    execFileSync("git", [...identity, ...args.split(" ")], { cwd, stdio: "ignore" });
  }
  rmSync(options.env.REFLEXION_HOME, { recursive: true });
  await measure("a failing check in a repository");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
