import { expect, test } from "vitest";
import { lineOf } from "./line.ts";

const read = (line, output = "1 passed\n") => lineOf({ line, output, exitCode: 0, isCut: false });

test.for([
  ["pytest -q", { exitCode: 0, isCut: false }],
  ["cd x && pytest -q 2>&1 | tail -30", { exitCode: null, isCut: false, check: { folders: ["x"] } }],
  ["(cd x && pytest -q) 2>&1 | grep passed", { exitCode: null, isCut: true, check: { folders: ["x"] } }],
  ["(cd x && ls); pytest -q", { check: { folders: [] } }],
  ["pytest -q | head -n 1", { hasLostItsEnd: true }],
  ["pytest -q | tail -c 300", { isCut: true, hasLostItsEnd: false }],
  ["pytest -q || true", { exitCode: null }],
  ['pytest -q; echo "exit $?"', { exitCode: null }],
  ["pytest -q && echo done", { exitCode: 0 }],
  ["true || pytest -q", { exitCode: null }],
  ["pytest -q > /tmp/log 2>&1; tail -20 /tmp/log", { exitCode: null, isCut: false }],
  ["pytest -q > /dev/null", { exitCode: 0, isCut: true }],
  ["export A=1; B='x y' timeout -k 5 60s env C=3 pytest -q", { check: { variables: ["A=1", "B=x y", "C=3"] } }],
  ["bash -lc 'source .venv/bin/activate && time pytest -q'", { exitCode: 0, hasEdits: false }],
  ["cat > a.py <<'EOF'\nnpm test | x\nEOF\npytest -q", { exitCode: 0, hasEdits: true }],
  ["sed -i 's/a/b/' a.py && pytest -q", { hasEdits: true }],
])("%j runs pytest", ([line, expected]) => {
  expect(read(line)).toMatchObject(expected);
  expect(read(line).checks.map(({ words }) => words)).toEqual([["pytest", "-q"]]);
});

test.for([
  "grep -r pytest .",
  "cat old.log",
  "echo 'pytest -q'",
  "gh run view --log",
  "cat old.log; pytest",
  "pytest; cat old.log",
  "git stash && pytest; git stash pop",
  "pytest; sed -i s/a/b/ a.py",
  "pytest && echo 'x = 1' > a.py",
  "cat old.log | python -m json.tool",
  "pytest | ssh host cat",
  "pytest &",
  "! pytest",
  "for n in 1 2; do pytest; done",
  "pytest 'unclosed",
  "npx reflexion check -- pytest",
])("%j is passed over", (line) => {
  expect(read(line)).toBeUndefined();
});

test("a tail that was filled may have cut something", () => {
  expect(read("go test ./... | tail -5", "ok\n".repeat(5))).toMatchObject({ isCut: true, hasLostItsEnd: false });
});
