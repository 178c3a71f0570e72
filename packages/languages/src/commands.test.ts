import { expect, test } from "vitest";
import { folder } from "../../../test/support/folders.ts";
import { covers, narrowedTo } from "./commands.ts";

const invocation = (line) => {
  const [command, cwd = ""] = line.split(" @");
  return { command: command.split(" "), cwd };
};

test.for([
  ["pytest", "python -m pytest -q tests/test_a.py::test_b", true],
  ["pytest tests", "pytest -x --tb short tests/test_a.py -k slow", true],
  ["pytest", "pytest test_a.py @tests", true],
  ["pytest @tests", "pytest other/test_a.py", false],
  ["pytest tests/test_a.py", "pytest", false],
  ["pytest tests/test_a.py", "pytest tests/test_ab.py", false],
  ["pytest -k fast", "pytest", false],
  ["pytest --ignore=tests/test_a.py", "pytest tests/test_a.py", false],
  ["pytest --collect-only", "pytest", false],
  ["pytest", "pytest -W error", false],
  ["python3 -m unittest", "python -m unittest test_a.Case.test_b", true],
  ["python app.py", "python app.py input.csv", false],
  ["node --test", "node --test a.test.mjs", true],
  ["npm test", "node --test --test-name-pattern=one a.test.mjs", true],
  ["npm run lint", "node --test", false],
  ["go test ./...", "go test -run TestA ./store", true],
  ["go test", "go test ./store", false],
  ["cargo test", "cargo test parses -- --nocapture", true],
  ["cargo test parses", "cargo test", false],
  ["true", "make", false],
])("%s covers %s: %s", ([wide, narrow, expected]) => {
  const root = folder({ "package.json": JSON.stringify({ scripts: { test: "node --test", lint: "biome check" } }) });
  expect(covers(invocation(wide), invocation(narrow), root)).toBe(expected);
});

const narrowed = (line, tests) => {
  const root = folder({ "package.json": '{ "scripts": { "test": "mocha" } }' });
  return narrowedTo(tests, { command: line.split(" "), cwd: "" }, root)?.join(" ");
};

test.for([
  ["npx mocha", "npx mocha --grep adds"],
  ["npm test", "npm test -- --grep adds"],
  ["node_modules/.bin/mocha", "node_modules/.bin/mocha --grep adds"],
  ["./node_modules/.bin/vitest run", "./node_modules/.bin/vitest run -t adds"],
  ["node --test test/", "node --test --test-name-pattern=adds test/"],
  ["npx mocha --grep sums", undefined],
  ["make test", undefined],
])("%s is narrowed to one test as: %s", ([line, expected]) => {
  expect(narrowed(line, ["sums > adds"])).toBe(expected);
});
