// What isolation adds to a bare run of one test, and whether preparing a copy grows with node_modules.
// Usage: node bench/isolation.js    It needs bubblewrap, and a `python` with pytest, best from a virtual environment.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { importSource } from "../scripts/import-source.js";
import { compare, timed } from "./timing.js";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "bench-")));
const { signal } = new AbortController();

function project(files) {
  const root = mkdtempSync(join(scratch, "project-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  execFileSync("git", ["init", "-q"], { cwd: root });
  return root;
}

function nodeProject(packages, filesEach) {
  const paths = Array.from({ length: packages * filesEach }, (_, n) => `node_modules/package-${n % packages}/${n}.js`);
  const sources = Array.from({ length: 50 }, (_, n) => `src/${n}.js`);
  const files = [...paths, ...sources].map((path) => [path, "export {};\n"]);
  return project({ ".gitignore": "node_modules\n", ...Object.fromEntries(files) });
}

try {
  // The executor by itself, so that the program's start-up is not part of the figures.
  const executor = await importSource("executor", 'export * from "./packages/executor/src/index.ts";');
  const host = executor.hostWith(process.env);
  const setup = { environment: process.env, grants: executor.NO_GRANTS, cacheFolder: join(scratch, "cache") };
  const { sandbox, reason } = await executor.strongestSandbox(setup);
  if (!sandbox) throw new Error(reason);

  /** From the user's folder to the copy's removal. */
  async function isolated(backEnd, root, command) {
    const startedAt = performance.now();
    const snapshot = await executor.snapshotOfProject(root, host);
    const request = { command, cwd: "", limits: { seconds: 60, memoryMib: 2048 }, signal };
    const { ending, output } = await executor.withTree(snapshot, {}, signal, (tree) =>
      backEnd.run({ ...request, tree }),
    );
    snapshot.dispose();
    if (ending.code !== 0) throw new Error(`${command.join(" ")} failed: ${output}`);
    return performance.now() - startedAt;
  }

  const oneTest = project({ "test_one.py": "def test_one():\n    assert 1 + 1 == 2\n" });
  // By its real path, since a pyenv shim would slow only the bare run.
  const python = execFileSync("python", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
  const pytest = [python, "-m", "pytest", "-q"];
  await compare(`one test under ${sandbox.isolation} over a bare pytest`, {
    ours: () => isolated(sandbox, oneTest, pytest),
    theirs: () => timed(pytest, { cwd: oneTest }),
    rounds: 21,
    atMost: 1.25,
  });

  const small = nodeProject(10, 10);
  const large = nodeProject(1000, 20);
  await compare(`a copy under ${sandbox.isolation}, with 1,000 packages of 20 files over 10 packages of 10`, {
    ours: () => isolated(sandbox, large, ["true"]),
    theirs: () => isolated(sandbox, small, ["true"]),
    rounds: 21,
    atMost: 1.2,
  });
} finally {
  rmSync(scratch, { recursive: true });
}
