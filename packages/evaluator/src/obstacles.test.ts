import { withChanges, workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { captured } from "./fixtures/real.ts";
import { judge } from "./index.ts";

function started(output, files = {}, changes = {}) {
  const before = workspaceOf(files);
  const change = { before, after: withChanges(before, changes) };
  const execution = { ending: { kind: "exited", code: 1 }, output, stdout: "", stderr: "", durationMs: 0 };
  return judge(execution, { tests: null, baseline: null, change, command: [".venv/bin/python"] }, { languages });
}

const python = (module, source = `import ${module}`) =>
  `  File "a.py", line 1, in <module>\n    ${source}\nModuleNotFoundError: No module named '${module}'`;
const node = (name) => `Error [ERR_MODULE_NOT_FOUND]: Cannot find package '${name}' imported from /app/a.mjs`;

test.for([
  [".venv/bin/python -m pip install opencv-python", python("cv2"), {}],
  ["pip install pytest", "/usr/bin/python3: No module named pytest", {}],
  ["pip install -r requirements.txt", python("yaml"), { "requirements.txt": "pyyaml==6.0\n" }],
  ["uv add scikit-learn", python("sklearn"), { "uv.lock": "" }],
  ["poetry install", python("rich"), { "poetry.lock": "", "pyproject.toml": 'rich = "^13"' }],
  ["pip install pytest-cov", captured("python/plugin"), {}],
  ["uv add pytest-mock", "___ test_a ___\nE       fixture 'mocker' not found", { "uv.lock": "" }],
  ["npm install left-pad", captured("javascript/node-spec"), {}],
  ["pnpm add @scope/thing", node("@scope/thing"), { "pnpm-lock.yaml": "" }],
  ["yarn install", node("zod"), { "yarn.lock": "", "package.json": '{"dependencies": {"zod": "4"}}' }],
  ["go get github.com/google/uuid", captured("go/missing"), {}],
  ["cargo add rand", captured("rust/compile"), {}],
  ["on PATH", "make: pytest: No such file or directory\nmake: *** [Makefile:2: test] Error 127", {}],
])("the start is blocked with: %s", ([hint, output, files]) => {
  expect(started(output, files)).toMatchObject({ kind: "blocked", hint: expect.stringContaining(hint) });
});

test.for([
  ["moved inside its package", python("scipy.misc"), {}],
  ["removed from Python", python("imp"), {}],
  ["a slip of a well-known name", python("nupmy"), {}],
  ["a slip of the project's own", python("helpres"), { "helpers.py": "" }],
  ["elsewhere in the project", python("helpers"), { "lib/helpers.py": "" }],
  ["renamed", python("helpers", "from helpers import slug"), { "text.py": "def slug(): pass" }],
  ["imported without ./", node("utils"), { "utils/dates.js": "" }],
  ["a slip of a dependency", node("fastfy"), { "package.json": '{"dependencies": {"fastify": "5"}}' }],
  ["in the project's own Go module", captured("go/missing"), { "go.mod": "module github.com/google\n" }],
  ["a Rust file that no mod declares", captured("rust/compile"), { "src/rand.rs": "" }],
])("a module that is %s goes to the loop", ([, output, files]) => {
  expect(started(output, files).kind).toBe("failed");
});

test("a package that only a model's code imports is never to be installed", () => {
  expect(started(python("cv2"), {}, { "a.py": "import cv2" }).kind).toBe("failed");
});
