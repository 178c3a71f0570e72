import { workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { captured, diagnose } from "./fixtures/real.ts";
import { judge } from "./index.ts";

const VERSIONS = { flask: "2.0.3", werkzeug: "3.1.3", sdk: "1.2.0", httpx: "0.28.1", glob: "11.0.0", old: "1.0.0" };
const installed = (_, name) => VERSIONS[name] && { name, version: VERSIONS[name] };

function started(output, files = {}) {
  const workspace = workspaceOf(files);
  const execution = { ending: { kind: "exited", code: 1 }, output, stdout: "", stderr: "", durationMs: 0 };
  return judge(execution, { tests: null, baseline: null, command: ["python3"] }, { languages, workspace, installed });
}

const inSdk = (own, library, error) =>
  `Traceback (most recent call last):\n  File "app.py", line 1, in <module>\n    ${own}\n` +
  `  File "/env/lib/python3.12/site-packages/sdk/client.py", line 9, in connect\n    ${library}\n${error}`;
const NO_PROXIES = "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'";

test("both packages are named with their versions, and the commands are the project's own tool's", () => {
  const { kind, reason, hint } = started(captured("python/flask"), { "poetry.lock": "" });
  expect(kind).toBe("blocked");
  expect(reason).toMatch(/flask 2\.0\.3.*url_quote.*werkzeug 3\.1\.3/);
  expect(hint).toMatch(/poetry update flask werkzeug\n.*poetry add 'werkzeug<3'/);
});

test("with no versions known, the advice names both and pins nothing", () => {
  const [{ suggestion }] = diagnose(captured("python/flask"));
  expect(suggestion).toContain("pip install --upgrade flask werkzeug");
  expect(suggestion).not.toContain("<");
});

test.for([
  ["a keyword", inSdk("sdk.connect()", "httpx.Client(proxies=proxies)", NO_PROXIES), "'httpx<0.28'"],
  ["a keyword that it passes on", inSdk("sdk.connect()", "super().__init__(**kwargs)", NO_PROXIES), "--upgrade sdk"],
  ["a module of Python's", inSdk("import sdk", "import imp", "ModuleNotFoundError: No module named 'imp'"), "Python"],
  [
    "an export",
    "file:///srv/node_modules/old/a.js:1\nimport glob from 'glob';\n       ^^^^\n" +
      "SyntaxError: The requested module 'glob' does not provide an export named 'default'\n    at run (node:internal/a:1:1)",
    "npm install 'glob@<11'",
  ],
])("a package that fails on %s blocks the start", ([, output, hint]) => {
  expect(started(output)).toMatchObject({ kind: "blocked", hint: expect.stringContaining(hint) });
});

test.for([
  ["the user's own argument", inSdk("sdk.connect(proxies=1)", "httpx.Client(**kwargs)", NO_PROXIES), {}],
  [
    "an argument from the user's settings",
    inSdk("sdk.connect(**a)", "httpx.Client(**kwargs)", NO_PROXIES),
    { "a.yaml": "proxies: 1" },
  ],
  [
    "the user's own class",
    inSdk("sdk.connect(Client)", "make(proxies=proxies)", NO_PROXIES),
    { "app.py": "class Client: pass" },
  ],
  [
    "a name that the user gave it",
    inSdk("patch('httpx.Gone')", "getattr(module, name)", "AttributeError: module 'httpx' has no attribute 'Gone'"),
    {},
  ],
  [
    "the user's value",
    inSdk("sdk.connect(a)", "a.iteritems()", "AttributeError: 'Series' object has no attribute 'iteritems'"),
    {},
  ],
  [
    "the user's module",
    inSdk("import sdk", "from config import KEY", "ImportError: cannot import name 'KEY' from 'config'"),
    { "config.py": "" },
  ],
  [
    "a file that hides a module",
    inSdk(
      "import sdk",
      "from random import seed",
      "ImportError: cannot import name 'seed' from 'random' (/srv/random.py)",
    ),
    {},
  ],
])("a package that fails on %s goes to the loop", ([, output, files]) => {
  expect(started(output, files).kind).toBe("failed");
});

test.for([
  ["/srv/tools/bin/flask", null],
  ["/home/dev/.local/bin/flask", null],
  ["/srv/node_modules/gyp/main.py", null],
  ["/srv/shop/bin/deploy", "/srv/shop/bin/deploy"],
])("of a trace that starts in %s, the user's own file is %s", ([script, file]) => {
  const library = "/srv/tools/lib/python3.12/site-packages/a.py";
  expect(
    diagnose(`  File "${script}", line 5, in <module>\n  File "${library}", line 1, in f\nKeyError: 1`)[0].file,
  ).toBe(file);
});
