import { expect, test } from "vitest";
import { CAPTURED_NAMES, captured, diagnose } from "./fixtures/real.ts";
import { withoutPasteDamage } from "./paste-damage.ts";

const LINE = "AttributeError: module 'numpy' has no attribute 'float'";
const TRACE = `Traceback (most recent call last):
  File "/srv/a.py", line 3, in <module>
    main()
  File "/srv/pkg/__init__.py", line 9, in main
    return numpy.float(1)
${LINE}`;
const STACK = "TypeError: cart.sum is not a function\n    at run (/srv/a.js:3:5)\n    at main (/srv/b.js:9:1)";

const identityOf = (text) => diagnose(text).map(({ fingerprint, file, line }) => ({ fingerprint, file, line }));

const DAMAGE = Object.entries({
  backticks: (text) => `\`${text}\``,
  bold: (text) => `**${text}**`,
  "a bold type": (text) => text.replace(/^\w+Error:/m, "**$&**"),
  "curly quotes": (text) => text.replace(/'(.*?)'/g, "‘$1’").replace(/"(.*?)"/g, "“$1”"),
  "a clipped quote": (text) => text.replace(/'$/, ""),
  "joined lines": (text) => text.replace(/\n\s*/g, " "),
  "glued fences": (text) => `\`\`\`${text}\`\`\``,
  "lost indentation": (text) => text.replace(/^ +/gm, "").replace("__init__", "**init**"),
  entities: (text) => text.replaceAll("'", "&#39;").replaceAll('"', "&quot;"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
});

test.for(DAMAGE)("pasting with %s changes no fingerprint or place", ([, damage]) => {
  for (const text of [LINE, TRACE, STACK]) expect(identityOf(damage(text))).toEqual(identityOf(text));
});

test("a trace is found in a sentence and in a line of JSON", () => {
  expect(identityOf(`I get \`${LINE}\` when it starts`)).toEqual(identityOf(LINE));
  expect(identityOf(JSON.stringify({ level: "error", trace: TRACE }))).toEqual(identityOf(TRACE));
});

const trimmed = (text) => text.split("\n").map((line) => line.trimEnd());

test.for([
  ...CAPTURED_NAMES.map(captured),
  "SyntaxError: invalid character '“' (U+201C)",
  "TypeError: f() argument after ** must be a mapping, not int",
  "AttributeError: `np.NaN` was removed. Use `np.nan`.",
  "error[E0382]: borrow of moved value: `names`",
])("what a tool prints is left as it is: %#", (text) => {
  expect(trimmed(withoutPasteDamage(text))).toEqual(trimmed(text));
});

test.for([
  ["Chrome", "main.js:7 Uncaught (in promise) ReferenceError: process is not defined", "name main.js:7"],
  ["Firefox", "TypeError: a.b is not a function\nrun@http://localhost:5173/src/a.js?t=1:14:3", "name src/a.js:14"],
  ["an old Chrome", "Uncaught ReferenceError: a is not defined\nat run (a.js:169)", "name a.js:169"],
  [
    "a logger in Chrome",
    "vue.js:6 ReferenceError: a is not defined\n    at run (a.js:7:4)\nlog @ vue.js:6",
    "name a.js:7",
  ],
  [
    "webpack 4",
    "ERROR in ./node_modules/jwa/a.js\nModule not found: Error: Can't resolve 'fs' in '/srv'\n @ ./node_modules/jwa/a.js 3:0-9\n @ ./src/a.js 8:0-20",
    "import src/a.js:8",
  ],
  [
    "pip before 22",
    `    Complete output (3 lines):\n    Traceback (most recent call last):\n      File "/srv/setup.py", line 2, in <module>\n    ${LINE}\n    ${"-".repeat(40)}`,
    "name /srv/setup.py:2",
  ],
  [
    "a Go logger",
    "ERR job: runtime error: integer divide by zero, stack: goroutine 6 [running]:\nmain.log()\n\t/srv/log.go:8\npanic({0x6})\n\t/usr/local/go/src/runtime/panic.go:8\nmain.add()\n\t/srv/a.go:4",
    "arithmetic /srv/a.go:4",
  ],
  [
    "Go, without its tabs",
    "panic: no berth [recovered]\npanic: no berth\n\ngoroutine 1 [running]:\nmain.add()\n/srv/a.go:4 +0x2f",
    "logic /srv/a.go:4",
  ],
  [
    "next build",
    "./app/page.tsx:12:7\nType error: Property 'id' does not exist on type 'Trip'.",
    "name app/page.tsx:12",
  ],
  ["next lint", "./app/page.tsx\n5:7  Error: 'x' is never reassigned.  prefer-const", "format app/page.tsx:5"],
  [
    "Vite's server",
    '[vite] Internal server error: Failed to resolve import "zod" from "a.ts".\n  File: /srv/a.ts:4:18',
    "import /srv/a.ts:4",
  ],
  ["esbuild", '✘ [ERROR] Could not resolve "zod"\n\n    src/a.js:2:20:', "import src/a.js:2"],
  ["Streamlit", `${LINE}\nTraceback:\nFile "/srv/a.py", line 14, in <module>\n    numpy.float(1)`, "name /srv/a.py:14"],
  [
    "Colab",
    `[/content/a.py](https://localhost:8080/#) in f(x)\n     10 def f(x):\n---> 11     numpy.float(x)\n\n${LINE}`,
    "name /content/a.py:11",
  ],
  ["pytest, without the title", `>       numpy.float(1)\nE       ${LINE}\n\na.py:4: AttributeError`, "name a.py:4"],
  ["Rust before 1.73", "thread 'main' panicked at 'assertion failed\n  left: `1`', src/a.rs:9:5", "logic src/a.rs:9"],
  [
    "a Go server",
    "http: panic serving [::1]:80: assignment to entry in nil map\ngoroutine 6 [running]:\nmain.rescue()\n\t/srv/rescue.go:8 +0x1\npanic({0x6})\n\t/usr/local/go/src/runtime/panic.go:890 +0x2\nmain.add()\n\t/srv/a.go:14 +0x2f",
    "type /srv/a.go:14",
  ],
])("an error from %s has its category and place", ([, text, expected]) => {
  const [{ category, file, line, output, fingerprint }] = diagnose(text);
  expect(`${category} ${file}:${line}`).toBe(expected);
  expect(diagnose(output)[0].fingerprint).toBe(fingerprint);
});

test("a browser's require is not Node's", () => {
  const [browser] = diagnose("ReferenceError: require is not defined\n    at index.js:4:2");
  const [node] = diagnose("ReferenceError: require is not defined\n    at file:///srv/index.js:4:2");
  expect(browser.fingerprint).not.toBe(node.fingerprint);
  expect(browser.suggestion).toContain("browser");
});
