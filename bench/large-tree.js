// A one-line fix in a large repository, against one plain copy of it.
// Usage: node bench/large-tree.js [FILES]    It needs git and python3. The model is scripted, and answers at once.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { replyWith, scriptedModel } from "./scripted-model.js";
import { compare, PROGRAM, timed } from "./timing.js";

const FILES = Number(process.argv[2] ?? 50_000);
const FILES_PER_FOLDER = 100;
const BROKEN = "def total(prices):\n    return sum(prices[1:])\n";
const FIXED = "def total(prices):\n    return sum(prices)\n";
const TEST = `import unittest

from shop import total


class Total(unittest.TestCase):
    def test_adds_every_price(self):
        self.assertEqual(total([1, 2]), 3)
`;

const scratch = mkdtempSync(join(tmpdir(), "bench-"));
const root = join(scratch, "project");

function makeProject() {
  for (let file = 0; file < FILES; file++) {
    const folder = join(root, "modules", `part_${Math.floor(file / FILES_PER_FOLDER)}`);
    if (file % FILES_PER_FOLDER === 0) mkdirSync(folder, { recursive: true });
    const functions = Array.from({ length: 20 }, (_, n) => `def step_${file}_${n}(value):\n    return value + ${n}\n`);
    writeFileSync(join(folder, `module_${file}.py`), functions.join("\n\n"));
  }
  writeFileSync(join(root, "shop.py"), BROKEN);
  writeFileSync(join(root, "test_shop.py"), TEST);
  // The repository lies elsewhere, so that `cp -a` is timed on just the files that `fix` copies.
  execFileSync("git", ["init", "-q", "--separate-git-dir", join(scratch, "git")], { cwd: root });
  execFileSync("git", ["add", "."], { cwd: root });
}

const model = await scriptedModel(() => replyWith("shop.py", FIXED));

async function fix() {
  writeFileSync(join(root, "shop.py"), BROKEN);
  const env = {
    ...process.env,
    TMPDIR: mkdtempSync(join(scratch, "tmp-")),
    // A vault of its own, or the next round would replay this one's lesson.
    REFLEXION_HOME: mkdtempSync(join(scratch, "home-")),
    ...model.env,
  };
  const command = [PROGRAM, "fix", "--model", "groq:scripted", "--", "python3", "-m", "unittest", "test_shop"];
  const ms = await timed([process.execPath, ...command], { cwd: root, env });
  if (readFileSync(join(root, "shop.py"), "utf8") !== FIXED) throw new Error("fix did not repair it.");
  // The copy is removed in the background, which would slow the next measurement.
  while (readdirSync(env.TMPDIR).length > 0) await sleep(100);
  return ms;
}

async function copy() {
  const target = join(scratch, "copy");
  const ms = await timed(["cp", "-a", root, target]);
  rmSync(target, { recursive: true });
  return ms;
}

try {
  makeProject();
  const name = `a one-line fix in ${FILES.toLocaleString("en")} files over cp -a`;
  await compare(name, { ours: fix, theirs: copy, rounds: 3, atMost: 3 });
} finally {
  model.close();
  rmSync(scratch, { recursive: true });
}
