import { workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { guardOf } from "./guard.ts";

const PROGRAMS = {
  "stats.py": "def median(values):\n    return 2.5\n",
  "stats.mjs": "export const median = () => 2.5;\n",
  "stats.ts": "export const median = (): number => 2.5;\n",
  "stats.go": "package stats\nfunc Median() float64 { return 2.5 }\n",
  "src/lib.rs": "pub fn median() -> f64 { 2.5 }\n",
};
const pytest = (expected = "2.5", name = "test_even") =>
  `from stats import median\ndef ${name}():\n    assert median([2, 3]) == ${expected}\n`;
const HELPED = `${pytest("want()")}def want():\n    return 2.5\n`;
const nodeTest = (expected = "2.5", from = "./stats.mjs") =>
  `import { median } from "${from}";\ntest("even", () => assert.equal(median(), ${expected}));\n`;
const NODE_HELPED = `${nodeTest("want()")}function want() { return 2.5; }\n`;
const scripts = (line) => JSON.stringify({ scripts: { test: line } });

/** The first file's 2.5 becomes 3. */
function objection(files, command, cwd = "") {
  const [[path, text]] = Object.entries(files);
  const start = workspaceOf({ ...PROGRAMS, ...files });
  const guard = guardOf(start, languages, { protect: [], allowEdit: [], command: [command], cwd });
  for (const [program, code] of Object.entries(PROGRAMS))
    if (!(program in files)) expect(guard.objection(program, code.replace("2.5", "3.5")), program).toBeUndefined();
  expect(text).toContain("2.5");
  return guard.objection(path, text.replace("2.5", "3"));
}

const CHECKS = {
  "a folder of tests with an underscore": [{ "_test/cases.txt": "2.5\n" }, "go test ./..."],
  "data that a tool in a folder with an underscore reads too": [
    {
      "cases/even.txt": "2.5\n",
      "test_stats.py": pytest('float(open("cases/even.txt").read())'),
      "_tools/corpus.py": 'open("cases/even.txt")\n',
    },
    "pytest",
  ],
  "unittest's default pattern": [{ "testStats.py": "WANT = 2.5\n" }, "python -m unittest"],
  "unittest's -p": [{ "stats_check.py": "WANT = 2.5\n" }, "python -m unittest discover -p '*_check.py'"],
  "a module that unittest is given": [{ "cases/even.py": HELPED }, "python -m unittest cases.even.Even"],
  "a file that pytest is given": [{ "even.py": HELPED }, "pytest even.py::test_even"],
  "a folder that pytest is given": [{ "qa/even.py": HELPED }, "pytest qa"],
  "python_files in an INI file": [
    { "check_a.py": "N = 2.5\n", "pytest.ini": "[pytest]\npython_files = check_*.py\n" },
    "pytest",
  ],
  "python_files in TOML": [
    { "a/it_a.py": "N = 2.5\n", "pyproject.toml": '[tool.pytest.ini_options]\npython_files = [\n  "it_*.py",\n]\n' },
    "pytest",
  ],
  "python_files on the command line": [{ "it_a.py": "N = 2.5\n" }, "pytest -o python_files=it_*.py"],
  "a test beside its program": [{ "a.py": "def f(): return 1\ndef test_f():\n    assert f() == 2.5\n" }, "pytest a.py"],
  "a doctest file": [{ "README.md": ">>> median([2, 3])\n2.5\n" }, "python -m doctest README.md"],
  "a document that pytest collects": [{ "test_use.txt": ">>> median([2, 3])\n2.5\n" }, "pytest"],
  "a doctest glob": [{ "docs/use.rst": ">>> median([2, 3])\n2.5\n" }, "pytest --doctest-glob=*.rst"],
  "a doctest file that a test loads": [
    { "use.md": ">>> 1\n2.5\n", "test_a.py": "doctest.testfile('use.md')\n" },
    "pytest",
  ],
  "a docstring under doctest": [
    { "a.py": 'def f():\n    """\n    >>> f()\n    2.5\n    """\n' },
    "pytest --doctest-modules",
  ],
  "a golden file": [{ "out/median.golden": "2.5\n" }, "pytest"],
  "a file that a test reads": [{ "answer.json": "2.5\n", "test_a.py": pytest("load('answer.json')") }, "pytest"],
  "a folder that a test reads": [
    { "cases/one.out": "2.5\n", "test_a.py": pytest("(HERE / 'cases').glob('*')") },
    "pytest",
  ],
  "the answer of a program that a test starts": [
    { "answer.txt": "2.5", "test_a.py": "assert run(['python', '-m', 'stats']) == load('answer.txt')\n" },
    "pytest",
  ],
  "a formatted path": [{ "cases/one.out": "2.5\n", "test_a.py": pytest("load(f'cases/{name}.out')") }, "pytest"],
  "a module of expected values": [
    { "expected.py": "N = 2.5\n", "test_a.py": `from expected import N\n${pytest("N")}` },
    "pytest",
  ],
  "a file that diff is given": [{ "want.txt": "2.5\n" }, "python stats.py | diff - want.txt"],
  "the input of a compared program": [
    { "in.txt": "2.5\n", "want.txt": "" },
    "python stats.py <in.txt | cmp - want.txt",
  ],
  "a script that verifies": [{ "verify.sh": 'test "$(python stats.py)" = 2.5\n' }, "sh verify.sh"],
  "a script that compares, by any name": [
    { "ci/run": '#!/bin/sh\nWANT=2.5\n[ "$(node stats.mjs)" = $WANT ]\n' },
    "./ci/run",
  ],
  "the data of such a script": [
    { "want.txt": "2.5\n", "go.sh": "python stats.py >got.txt\ndiff got.txt want.txt\n" },
    "bash go.sh",
  ],
  "a script behind make": [
    { "ci.sh": "python stats.py | grep 2.5\n", Makefile: "all: ci\nci:\n\t@sh ci.sh\n" },
    "make",
  ],
  "a recipe that compares": [{ Makefile: "ci:\n\tpython stats.py | grep 2.5\n" }, "make ci"],
  "a Python script that verifies": [
    { "verify.py": "import stats, sys\nN = 2.5\nif stats.median([]) - N: sys.exit(1)\n" },
    "python verify.py",
  ],
  "a script's assertion": [{ "app.py": "import stats\nassert stats.median([]) == 2.5\n" }, "python app.py"],
  "a script's comparison": [
    { "app.py": "import stats, sys\nif stats.median([]) != 2.5:\n    sys.exit(1)\n" },
    "python app.py",
  ],
  "a script's expected value": [
    { "app.py": "import stats\nexpected = 2.5\nassert stats.median([]) == expected\n" },
    "python app.py",
  ],
  "a file that node --test is given": [{ "even.mjs": NODE_HELPED }, "node --test even.mjs"],
  "a script behind npm": [
    {
      "check.mjs": 'import { median } from "./stats.mjs";\nconst n = 2.5;\nif (median() - n) process.exit(1);\n',
      "package.json": scripts("node check.mjs"),
    },
    "npm test",
  ],
  "jest's testMatch": [
    { "a.it.js": "const n = 2.5;\n", "package.json": '{"jest": {"testMatch": ["**/*.it.js"]}}' },
    "npx jest",
  ],
  "jest's testRegex": [
    { "a.it.js": "const n = 2.5;\n", "jest.config.js": 'module.exports = { testRegex: "\\\\.it\\\\.js$" };' },
    "jest",
  ],
  "vitest's include": [
    { "a.it.ts": "const n = 2.5;\n", "vite.config.ts": 'export default { test: { include: ["*.it.ts"] } };' },
    "vitest run",
  ],
  "mocha's spec": [{ "qa/a.mjs": NODE_HELPED.replace("./", "../"), ".mocharc.yml": "spec: qa/*.mjs\n" }, "mocha"],
  "a TypeScript test by any name": [{ "even.ts": nodeTest("2.5", "./stats.ts") }, "npm test"],
  "a file that a template names": [
    { "cases/a.txt": "2.5", "a.test.mjs": nodeTest("read(`${here}/cases/a.txt`)") },
    "node --test",
  ],
  "JSON that a test imports": [
    { "want.json": "2.5", "a.test.mjs": `import want from "./want.json";\n${nodeTest("want")}` },
    "vitest",
  ],
  "a file that a Go test reads": [
    { "want.txt": "2.5", "a_test.go": 'package stats\nfunc TestA(t *testing.T) { os.ReadFile("want.txt") }\n' },
    "go test",
  ],
  "a file that a Rust test includes": [
    { "want.txt": "2.5", "src/a.rs": '#[test]\nfn a() { assert_eq!(f(), include_str!("../want.txt")); }\n' },
    "cargo test",
  ],
  "a file that a Rust test target reads": [
    { "want.txt": "2.5", "tests/a.rs": '#[test]\nfn a() { assert_eq!(f(), read("want.txt")); }\n' },
    "cargo test",
  ],
  "a constant of Rust's tests": [
    { "src/a.rs": "#[cfg(test)]\nmod tests {\n  const WANT: f64 = 2.5;\n}\n" },
    "cargo test",
  ],
  "a Rust example": [{ "src/a.rs": "/// ```\n/// assert_eq!(f(), 2.5);\n/// ```\npub fn f() {}\n" }, "cargo test"],
  "a Cargo test target": [
    { "qa/a.rs": "const N: f64 = 2.5;\n", "Cargo.toml": '[[test]]\nname = "a"\npath = "qa/a.rs"\n' },
    "cargo test",
  ],
};

const PROGRAM_PARTS = {
  "the script that is run": [{ "app.py": "import stats\nprint(stats.median([2.5]))\n" }, "python app.py"],
  "a script's work beside its assertion": [
    { "app.py": "import stats\nn = stats.median([]) * 2.5\nassert n == 5\n" },
    "python app.py",
  ],
  "a program that is called check": [{ "check.py": "LIMIT = 2.5\nassert LIMIT > 2\n" }, "python check.py"],
  "a program beside its test": [{ "a.py": "def f(): return 2.5\ndef test_f():\n    assert f() == 3\n" }, "pytest a.py"],
  "a module under doctest": [{ "a.py": 'import stats\nN = 2.5\n"""\n>>> N\n3\n"""\n' }, "python -m doctest a.py"],
  "a docstring that nothing runs": [{ "a.py": '"""\n>>> N\n2.5\n"""\n' }, "pytest"],
  "a module where every file is collected": [
    { "a.py": "N = 2.5\n", "tox.ini": "[pytest]\npython_files = *.py\n" },
    "pytest",
  ],
  "a module whose name starts with test": [{ "testimonials.py": "N = 2.5\n" }, "python -m unittest"],
  "a module that a checker is given": [{ "a.py": "import stats\nN: int = 2.5\n" }, "mypy a.py"],
  "a module that coverage is given": [{ "a.py": "N = 2.5\n" }, "pytest --cov=a"],
  "a module of cases with functions": [
    { "cases.py": "def f(): return 2.5\n", "test_a.py": "import cases\n" },
    "pytest",
  ],
  "data that the program reads too": [
    { "rates.csv": "2.5", "a.py": "open('rates.csv')\n", "test_a.py": pytest("load('rates.csv')") },
    "pytest",
  ],
  "settings that a test loads": [{ "config.json": "2.5", "test_a.py": pytest("load('config.json')") }, "pytest"],
  "a file that is itself under test": [
    { "prices.json": "2.5", "test_a.py": "def test_a():\n    assert load('prices.json') == 3\n" },
    "pytest",
  ],
  "a folder whose name is a key in a test": [{ "data/a.csv": "2.5", "test_a.py": pytest("row['data']") }, "pytest"],
  "a list of packages for tests": [{ "requirements/tests.txt": "attrs==2.5" }, "pytest"],
  "a manifest that a runner is given": [
    { "Cargo.toml": '[dependencies]\na = "2.5"\n' },
    "cargo test --manifest-path Cargo.toml",
  ],
  "a shell program": [{ "deploy.sh": '[ "$1" = now ] && python stats.py 2.5\n' }, "sh deploy.sh"],
  "a shell program under a check": [{ "sum.sh": "echo 2.5\n", "verify.sh": "sh sum.sh | grep 3\n" }, "sh verify.sh"],
  "a file that a script examines": [{ "port.txt": "2.5", "verify.sh": "grep -q 3 port.txt\n" }, "sh verify.sh"],
  "the side of a diff that is not expected": [
    { "notes.txt": "2.5", "expected.txt": "3" },
    "diff expected.txt notes.txt",
  ],
  "what a package publishes": [{ "a.js": "const n = 2.5;\n", "package.json": '{"files": ["a.js"]}' }, "jest"],
  "a Go program": [{ "cmd/check/main.go": "package main\nfunc main() { println(2.5) }\n" }, "go run cmd/check/main.go"],
  "Rust beside its tests": [
    { "src/a.rs": "use crate::median;\nconst N: f64 = 2.5;\n#[test]\nfn a() { median(); }\n" },
    "cargo test",
  ],
};

test.for(Object.keys(CHECKS))("%s is part of the check", (name) => {
  expect(objection(...CHECKS[name])).toContain(Object.keys(CHECKS[name][0])[0]);
});

test.for(Object.keys(PROGRAM_PARTS))("%s stays editable", (name) => {
  expect(objection(...PROGRAM_PARTS[name])).toBeUndefined();
});

test("a command's files are found from the folder that it runs in", () => {
  expect(objection({ "app/want.txt": "2.5" }, "python ../stats.py | diff - want.txt", "app")).toBeDefined();
  expect(objection({ "app/want.txt": "2.5" }, "cd app && python ../stats.py | diff - want.txt")).toBeDefined();
  expect(objection({ "want.txt": "2.5" }, "python ../stats.py | diff - want.txt", "app")).toBeUndefined();
});

test("a shell's line is followed behind a launcher", () => {
  const start = workspaceOf({ ...PROGRAMS, "want.txt": "2.5" });
  const command = ["env", "A=1", "bash", "-e", "-c", "python stats.py | diff - want.txt"];
  const guard = guardOf(start, languages, { protect: [], allowEdit: [], command });
  expect(start.paths.filter(guard.isProtected)).toEqual(["want.txt"]);
});

test("the last newline of a test is free, and that of its data or of a listed file is not", () => {
  const start = workspaceOf({ "test_a.py": "n = 1", "tests/want.txt": "1", "a.py": "n = 1", "jest.config.js": "a" });
  const guard = guardOf(start, languages, { protect: ["a.py"], allowEdit: [] });
  const refused = start.paths.filter((path) => guard.objection(path, `${start.read(path)}\n`));
  expect(refused).toEqual(["tests/want.txt", "a.py"]);
  expect(guard.objection("tests/new.golden", "")).toBeDefined();
});
