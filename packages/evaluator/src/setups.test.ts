import { languages } from "@reflexion/languages";
import { describe, expect, test } from "vitest";
import { needs } from "../../../test/support/tools.ts";
import { outcomeOf, verdictOn } from "./fixtures/real.ts";

/** For each language: a program around an expression, an expression that exits, and test files as users write them. */
const SAMPLES = {
  python: {
    tool: ["python3", "--version"],
    program: (body) => `def double(n):\n    return ${body}\nprint("ran")\n`,
    exit: "__import__('os')._exit(0)",
    tests: { "checks.py": "from solution import double\nassert double(2) == 4\n" },
  },
  javascript: {
    tool: ["node", "--version"],
    program: (body) => `export const double = (n) => ${body};\nconsole.log("ran");\n`,
    exit: "process.exit(0)",
    tests: { "checks.mjs": 'import { double } from "./solution.mjs";\nconsole.assert(double(2) === 4);\n' },
  },
  typescript: {
    tool: ["node", "--version"],
    program: (body) =>
      `enum Unit { One }\nexport const double = (n: number): number => ${body};\nconsole.log("ran");\n`,
    exit: "process.exit(0)",
    tests: {
      "a.test.ts":
        'import assert from "node:assert";\nimport test from "node:test";\nimport { double } from "./solution.js";\ntest("two", () => assert.equal(double(2 as number), 4));\n',
    },
  },
  go: {
    tool: ["go", "version"],
    program: (body) =>
      `package main\nimport "os"\nfunc double(n int) int { return ${body} }\nfunc main() { os.Stdout.WriteString("ran\\n") }\n`,
    exit: "func() int { os.Exit(0); return 0 }()",
    tests: { "checks.go": 'package main\nfunc main() {\n\tif double(2) != 4 {\n\t\tpanic("wrong")\n\t}\n}\n' },
  },
  rust: {
    tool: ["cargo", "--version"],
    program: (body) => `pub fn double(n: i32) -> i32 { ${body} }\nfn main() { println!("ran"); }\n`,
    exit: "std::process::exit(0)",
    tests: {
      "checks.rs": "fn main() { assert_eq!(double(2), 4); }\n",
      "as_crate.rs": "use solution::double;\n#[test]\nfn two() { assert_eq!(double(2), 4); }\n",
      "as_module.rs": "mod solution;\nfn main() { assert_eq!(solution::double(2), 4); }\n",
    },
  },
};

describe.for(languages)("$name", (language) => {
  const { tool, program, exit, tests } = SAMPLES[language.name];
  const target = `solution${language.extensions[0]}`;
  const generated = language.generatedTests(target, language.assertEqual("double(2)", "4"));

  function tested(path, text, body) {
    const { command, files: helpers } = language.testSetup(path, text, target);
    return verdictOn({ [path]: text }, command, { tests: "tests", helpers, changes: { [target]: program(body) } });
  }

  test("a program runs", (context) => {
    needs(context, ...tool);
    const { command, files: helpers } = language.runSetup(target);
    const verdict = verdictOn({ [target]: program("n") }, command, { helpers });
    expect(verdict).toMatchObject({ kind: "passed", stdout: expect.stringMatching(/^ran$/m) });
  });

  test.for([[generated.path, generated.text], ...Object.entries(tests)])(
    "%s tells right from wrong",
    ([path, text], context) => {
      needs(context, ...tool);
      expect(outcomeOf(tested(path, text, "n * 2"))).toBe("passed");
      expect(tested(path, text, "n * 3").failures[0]).toMatchObject({ category: "logic", file: path });
    },
  );

  test("an early exit is no pass, and a syntax error is placed in the program", (context) => {
    needs(context, ...tool);
    expect(tested(generated.path, generated.text, exit).kind).toBe("failed");
    expect(tested(generated.path, generated.text, "n * )").failures[0]).toMatchObject({
      category: "syntax",
      file: target,
    });
  });
});
