import * as z from "zod";
import { FINISHED } from "../cases.ts";
import { oneFileRepair, pythonProject, type Scaffold } from "./repairs.ts";

const Bug = z.object({
  task_id: z.templateLiteral([z.enum(["Python", "JavaScript", "Go", "Rust"]), "/", z.number()]),
  prompt: z.string(),
  buggy_solution: z.string(),
  canonical_solution: z.string(),
  test: z.string(),
});
type Bug = z.infer<typeof Bug>;

interface Layout {
  scaffold(bug: Bug): Scaffold;
  /** The program's file, from the prompt and a body. */
  source(prompt: string, body: string): string;
}

const LAYOUTS: Record<string, Layout> = {
  Python: { scaffold: ({ test }) => pythonProject(test), source: (prompt, body) => prompt + body },
  JavaScript: { scaffold: javascriptProject, source: withExports },
  Go: { scaffold: goProject, source: (prompt, body) => `package solution\n\n${prompt}${body}` },
  Rust: { scaffold: rustProject, source: withoutUnusedCrates },
};

export const HumanEvalPack = Bug.transform((bug) => {
  const { scaffold, source } = LAYOUTS[bug.task_id.split("/")[0] ?? ""] as Layout;
  const code = { buggy: source(bug.prompt, bug.buggy_solution), fixed: source(bug.prompt, bug.canonical_solution) };
  return oneFileRepair(bug.task_id, scaffold(bug), code);
});

/** The published tests use `console.assert`, which prints a failure and still exits with 0. */
function javascriptProject({ test }: Bug): Scaffold {
  const header = 'Object.assign(globalThis, require("./solution.js"));\nconsole.assert = require("node:assert").ok;';
  const files = { "solution.test.js": `${header}\n\n${test.trim()}\nconsole.log("${FINISHED}");\n` };
  return { program: "solution.js", files, command: ["node", "solution.test.js"], marker: FINISHED };
}

function withExports(prompt: string, body: string): string {
  const names = [...prompt.matchAll(/^(?:const|function) (\w+)/gm)].map(([, name]) => name);
  return `${prompt}${body}\nmodule.exports = { ${names.join(", ")} };\n`;
}

/** The part of testify that the tests use, since nothing can be downloaded in the sandbox. */
const GO_ASSERT = `package assert

import (
	"reflect"
	"testing"
)

type Assertions struct{ t *testing.T }

func New(t *testing.T) Assertions { return Assertions{t} }

func (a Assertions) Equal(expected, actual any, _ ...any) {
	a.t.Helper()
	if !reflect.DeepEqual(expected, actual) {
		a.t.Errorf("got %#v, want %#v", actual, expected)
	}
}
`;

const GO_PACKAGES = {
  math: "math",
  rand: "math/rand",
  sort: "sort",
  strconv: "strconv",
  strings: "strings",
  time: "time",
};

function goProject({ test }: Bug): Scaffold {
  const used = Object.entries(GO_PACKAGES).filter(([name]) => new RegExp(`\\b${name}\\.[A-Z]`).test(test));
  const imports = ["testing", "solution/testdata/assert", ...used.map(([, path]) => path)].map(
    (path) => `import "${path}"`,
  );
  const files = {
    "go.mod": "module solution\n\ngo 1.20\n",
    "testdata/assert/assert.go": GO_ASSERT,
    "solution_test.go": `package solution\n\n${imports.join("\n")}\n\n${test}`,
  };
  return { program: "solution.go", files, command: ["go", "test", "-vet=off", "."], marker: "ok" };
}

function rustProject({ test }: Bug): Scaffold {
  const files = {
    "Cargo.toml": '[package]\nname = "solution"\nversion = "0.1.0"\nedition = "2021"\n',
    "tests/solution.rs": `#![allow(warnings)]\ninclude!("../src/solution.rs");\n${test}`,
  };
  return { program: "src/solution.rs", files, command: ["cargo", "test", "--offline"], marker: "test result: ok" };
}

/** Every prompt imports three crates, and hardly any uses them. One that does cannot be built here, and is left out. */
function withoutUnusedCrates(prompt: string, body: string): string {
  return prompt.replace(/^use (?:rand::Rng|regex::Regex|md5);\n/gm, "") + body;
}
