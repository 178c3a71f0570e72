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

test("Python: what the failing line reads is given in full, and no property is run for it", SLOW, () => {
  const main = `class Till:
    @property
    def total(self):
        print("counted", file=open("counted", "a"))
        return len(open("counted").readlines())
till = Till()
till.receipt = "-" * 200 + "vat" + "-" * 200
assert till.receipt == "" or till.total == 0
`;
  const facts = factsOf({ "main.py": main }, ["python3", "main.py"], { language: "python", file: "main.py", line: 8 });
  expect(facts).toMatch(/till\.receipt = '-{200}vat-{200}'/);
  expect(facts).toContain("returned 1");
  expect(facts).not.toContain("    till.total =");
});

test("JavaScript: a field that the failing line reads is given, also in a context such as Jest makes", SLOW, () => {
  const files = {
    "main.cjs": `const vm = require("node:vm");
const filename = require.resolve("./check.cjs");
vm.runInContext(require("node:fs").readFileSync(filename, "utf8"), vm.createContext(), { filename });
`,
    "check.cjs": `(() => {
  const doc = { text: "-".repeat(900), errors: [new RangeError("no vat")] };
  if (doc.errors.length > 0) throw new Error("invalid");
})();
`,
  };
  const failure = { language: "javascript", file: "check.cjs", line: 3 };
  expect(factsOf(files, [process.execPath, "main.cjs"], failure)).toMatch(
    /doc = .*…\n +doc.errors = . RangeError: no vat/,
  );
});

test("a place with no values is not reported", SLOW, () => {
  const failure = { language: "python", file: "main.py", line: 1 };
  expect(factsOf({ "main.py": "assert 1 == 2\n" }, ["python3", "main.py"], failure)).toBe("");
});
