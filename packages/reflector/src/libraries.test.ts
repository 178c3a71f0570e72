import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../../test/support/folders.ts";
import { librariesAfter, librariesOf } from "./libraries.ts";

const SITE = "env/lib/python3.12/site-packages";
const FILES = {
  "app.py": "import yaml as y\ny.load(text)\n",
  "env/pyvenv.cfg": "",
  "env/bin/python": "",
  [`${SITE}/yaml/__init__.py`]: "",
  [`${SITE}/PyYAML-6.0.dist-info/top_level.txt`]: "yaml\n",
  [`${SITE}/sklearn/__init__.py`]: "",
  [`${SITE}/scikit_learn-1.5.0.dist-info/RECORD`]: "sklearn/__init__.py,,\n",
  "go.mod": "module app\n\ngo 1.24\n\nrequire example.com/pad v1.2.0\n",
  "Cargo.lock": '[[package]]\nname = "left-pad"\nversion = "0.3.1"\nsource = "registry"\n',
};

test.for([
  ["python", "No module named 'sklearn.grid_search'", { "scikit-learn": "1.5.0", python: "3.12" }],
  ["python", "load() missing 1 required positional argument: 'Loader'", { pyyaml: "6.0", python: "3.12" }],
  ["go", '"example.com/pad" imported and not used', { go: "1.24", "example.com/pad": "v1.2.0" }],
  ["rust", "unresolved import `left_pad::pad`", { "left-pad": "0.3.1" }],
])("%s: %s", ([language, message, expected]) => {
  const root = folder(FILES);
  const failure = { language, message, portable: true, file: "app.py", line: 2, frames: [] };
  expect(librariesOf(failure, { directory: root, env: {}, command: [join("env", "bin", "python")] })).toEqual(expected);
});

test("a library that only the fixed code calls does not count as newly installed", () => {
  const root = folder(FILES);
  const failure = {
    language: "python",
    message: "No module named 'gone'",
    portable: true,
    file: "app.py",
    line: 2,
    frames: [],
  };
  expect(
    librariesAfter(failure, { python: "3.12" }, { directory: root, env: { VIRTUAL_ENV: join(root, "env") } }),
  ).toEqual({
    python: "3.12",
  });
});
