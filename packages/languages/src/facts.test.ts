import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folder } from "../../../test/support/folders.ts";
import { factsProbe } from "./facts.ts";

const SLOW = { timeout: 120_000 };
const VITEST = fileURLToPath(new URL("../../../node_modules/vitest/vitest.mjs", import.meta.url));

function factsOf(files, [program, ...args], failure) {
  const probe = factsProbe({ category: "logic", ...failure });
  const root = folder({ ...files, ...probe.files });
  const env = { ...process.env, ...probe.env(root) };
  return probe.read(spawnSync(program, args, { cwd: root, env, encoding: "utf8" }).stdout);
}

test("compiled TypeScript is watched at the line of its source", SLOW, () => {
  const files = {
    "shop.ts": "export function tax(price: number): number {\n  const rate = 19;\n  return price * rate;\n}\n",
    "shop.test.ts": `import { tax } from "./shop.ts";
interface Unused {
  lines: number;
}
test("tax", () => {
  expect(tax(2)).toBe(40);
});
`,
  };
  const failure = { language: "javascript", file: "shop.test.ts", line: 6 };
  const facts = factsOf(files, [process.execPath, VITEST, "run", "--globals"], failure);
  expect(facts).toContain("tax(…) returned 38, with\n    price = 2\n    rate = 19");
  expect(facts).toContain("At shop.test.ts:6: expect(tax(2)).toBe(40);");
});

test("a Python object that has only an address is left out", SLOW, () => {
  const files = { "main.py": "till = object()\nrate = 19\nassert rate == 20\n" };
  const facts = factsOf(files, ["python3", "main.py"], { language: "python", file: "main.py", line: 3 });
  expect(facts).toContain("rate = 19");
  expect(facts).not.toContain("till");
});
