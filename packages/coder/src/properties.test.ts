import { workspaceOf } from "@reflexion/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyReply } from "./apply.ts";
import { readReply } from "./reply.ts";

const SEEDED = { seed: 7, numRuns: 2000 };
const FILES = { "app.py": "x = 1\ny = 2\n", "lib/util.py": "z = 3\n" };
const PATHS = Object.keys(FILES);

function apply(reply) {
  const guard = { isProtected: () => false, objection: () => undefined };
  const context = {
    workspace: workspaceOf(FILES),
    guard,
    target: null,
    focus: PATHS.map((path) => ({ path })),
  };
  return applyReply(readReply(reply, PATHS), { ...context, failures: [], wasSeen: () => true, isNewProgram: false });
}

const PIECES = ["```", "````", "```python", "~~~", "<<<<<<< SEARCH", "=======", ">>>>>>> REPLACE", "x = 1", ""];
const NAMES = [...PATHS, "../up.py", "/etc/a.conf", ".git/config", "a/../../b.py", "__proto__", "C:\\a.py"];
const line = fc.oneof(fc.constantFrom(...PIECES), fc.constantFrom(...NAMES), fc.string({ unit: "binary" }));
const reply = fc.array(line, { maxLength: 14, size: "max" }).map((lines) => lines.join("\n"));

test("any reply is refused with a reason, or changes only paths inside the project", () => {
  const property = fc.property(reply, (text) => {
    const outcome = apply(text);
    if ("reason" in outcome) return outcome.reason !== "";
    return Object.keys(outcome.changes).every((path) => !/^\/|(?:^|\/)(?:\.\.|\.git)(?:\/|$)/.test(path));
  });
  fc.assert(property, SEEDED);
});

test("a file in a long enough fence comes through as it was written", () => {
  const code = fc.array(fc.constantFrom("```", "```js", "~~~", "a = 1", "    b = '$&'", "", "app.py ="), {
    maxLength: 8,
  });
  const property = fc.property(code, (lines) => {
    const text = `first = 0\n${lines.join("\n")}\nlast = 0\n`;
    expect(apply(`notes.md\n\`\`\`\`\`\n${text}\`\`\`\`\``)).toEqual({ changes: { "notes.md": text } });
  });
  fc.assert(property, SEEDED);
});

// Anything worse than linear would take hours at this size, so the test's own time limit is the check.
test.for(["`", " ", "a.", "```\n", "<<<<<<< SEARCH\n", "word "])("5 MB of %j is read to its end", (piece) => {
  const outcome = apply(`${piece.repeat(5e6 / piece.length)}!`);
  expect(outcome.reason).toBeTypeOf("string");
});
