// Nine separate faults under a suite that takes 10 s, against one run of that suite.
// Usage: node bench/slow-suite.js    It needs pytest. The model is scripted, and mends one fault in each reply.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { replyWith, scriptedModel } from "./scripted-model.js";
import { compare, PROGRAM, timed } from "./timing.js";

const SUITE = ["python3", "-m", "pytest", "-q"];

/** Each fails in its own way, so that no fix can be repeated for another. */
const FAULTS = [
  ["value // 0", "value // 1"],
  ["[value][1]", "[value][0]"],
  ['{"a": value}["b"]', '{"a": value}["a"]'],
  ['value + "0"', "value + 0"],
  ["value.size", "value.real"],
  ['int(f"x{value}")', 'int(f"{value}")'],
  ["value - 1", "value"],
  ["next(iter([]))", "next(iter([value]))"],
  ["abs(value, 1)", "abs(value)"],
];
const SLOW_TESTS = `import time

import pytest


@pytest.mark.parametrize("case", range(100))
def test_slow(case):
    time.sleep(0.1)
`;

const moduleOf = (number, expression) => `def step_${number}(value):\n    return ${expression}\n`;
const testOf = (number) =>
  `from part_${number} import step_${number}\n\n\ndef test_step_${number}():\n    assert step_${number}(7) == 7\n`;

const scratch = mkdtempSync(join(tmpdir(), "bench-"));

function brokenProject() {
  const root = mkdtempSync(join(scratch, "project-"));
  for (const [number, [wrong]] of FAULTS.entries()) {
    writeFileSync(join(root, `part_${number}.py`), moduleOf(number, wrong));
    writeFileSync(join(root, `test_part_${number}.py`), testOf(number));
  }
  writeFileSync(join(root, "test_slow.py"), SLOW_TESTS);
  return root;
}

async function fix() {
  const replies = FAULTS.map(([, right], number) => replyWith(`part_${number}.py`, moduleOf(number, right)));
  const model = await scriptedModel(() => replies.shift());
  const env = { ...process.env, ...model.env, REFLEXION_HOME: mkdtempSync(join(scratch, "home-")) };
  const command = [process.execPath, PROGRAM, "fix", "--model", "groq:scripted", "--", ...SUITE];
  return timed(command, { cwd: brokenProject(), env }).finally(model.close);
}

try {
  const suite = () => timed(SUITE, { cwd: brokenProject(), expected: 1 });
  await compare("nine faults over one run of their suite", { ours: fix, theirs: suite, rounds: 3, atMost: 4 });
} finally {
  rmSync(scratch, { recursive: true });
}
