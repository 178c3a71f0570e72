import { withChanges, workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { guardOf } from "./guard.ts";
import { weakenedTests } from "./weakening.ts";

const FILES = {
  "package.json": '{"scripts": {"test": "vitest run"}, "main": "a.js"}',
  "pyproject.toml": '[project]\ndependencies = []\n\n[tool.pytest.ini_options]\naddopts = [\n  "-q",\n]\n',
  "tsconfig.json": '{"compilerOptions": {"strict": true}, "include": ["src"]}',
  "vite.config.ts": "export default { base: '/', test: { globals: true } };",
  "Cargo.toml": '[package]\nedition = "2018"\n',
  Makefile: "FLAGS = -O1\ntest:\n\tpytest\n",
  "src/lib.rs":
    "fn one() -> i32 { 2 }\n#[cfg(test)]\nmod tests {\n  #[test]\n  fn is_one() { assert_eq!(one(), 1); }\n}\n",
  "test_a.py": "import a\ndef test_a():\n    assert a.one() == 1\n",
};
const start = workspaceOf(FILES);
const guard = guardOf(start, languages, { protect: [], allowEdit: [] });
const edited = (path, from, to) => (FILES[path] ?? "").replace(from, to);

test.for([
  ["package.json", '"main"', '"type": "module", "main"'],
  ["package.json", '"test"', '"start": "node a.js", "test"'],
  ["pyproject.toml", "[]", '["attrs"]'],
  ["pyproject.toml", "addopts", 'pythonpath = ["src"]\naddopts'],
  ["tsconfig.json", '"strict"', '"lib": ["es2023"], "strict"'],
  ["vite.config.ts", "'/'", "'/app'"],
  ["Cargo.toml", "2018", "2021"],
  ["Makefile", "-O1", "-O2"],
  ["src/lib.rs", "{ 2 }", "{ 1 }"],
  ["src/lib.rs", "mod tests {", "mod tests {\n  use super::*;"],
  ["src/lib.rs", "{ assert_eq!(one(), 1); }", "{\n    assert_eq!(one(), 1);\n  }"],
  ["tests/__init__.py", "", ""],
])("%s may go from %j to %j", ([path, from, to]) => {
  expect(guard.objection(path, edited(path, from, to))).toBeUndefined();
});

test.for([
  ["package.json", "vitest run", "true"],
  ["package.json", '"test"', '"pretest": "rm a.test.js", "test"'],
  ["pyproject.toml", '"-q",', '"-q",\n  "-k", "none",'],
  ["tsconfig.json", "true", "false"],
  ["tsconfig.json", '"include"', '"exclude": ["src/a.ts"], "include"'],
  ["tsconfig.json", '"src"', '"src/b.ts"'],
  ["vite.config.ts", "globals: true", "include: []"],
  ["Cargo.toml", "edition", "autotests = false\nedition"],
  ["Makefile", "pytest", "pytest || true"],
  ["src/lib.rs", "(), 1)", "(), 2)"],
  ["src/lib.rs", "#[test]", "#[ignore]\n  #[test]"],
  ["src/lib.rs", "cfg(test)", "cfg(any())"],
  ["test_a.py", "== 1", "== 2"],
  ["test_a.py", "def test", "@pytest.mark.skip\ndef test"],
  ["pytest.ini", "", "[pytest]\naddopts = --co\n"],
])("%s may not go from %j to %j, unless the user allows it", ([path, from, to]) => {
  const text = edited(path, from, to);
  expect(guard.objection(path, text)).toContain(path);
  expect(weakenedTests({ before: start, after: withChanges(start, { [path]: text }) }, languages)).toContain(path);
  expect(guardOf(start, languages, { protect: [], allowEdit: [path] }).objection(path, text)).toBeUndefined();
});

test("adding a test weakens nothing", () => {
  const after = withChanges(start, { "test_a.py": `${FILES["test_a.py"]}def test_b():\n    assert a.two() == 2\n` });
  expect(weakenedTests({ before: start, after }, languages)).toBeUndefined();
});
