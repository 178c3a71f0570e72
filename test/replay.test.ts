import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "./support/folders.ts";
import { replyWith } from "./support/server.ts";
import { user } from "./support/user.ts";

const COMMAND = ["python3", "-B", "test_app.py"];
const project = (app, assertion = "True") => ({ "app.py": app, "test_app.py": `import app\nassert ${assertion}\n` });
const read = (root, path = "app.py") => readFileSync(join(root, path), "utf8");

/** Someone whose vault has seen each of these fixed by hand. */
async function taught(fixes, queues = {}) {
  const person = await user(queues);
  for (const [broken, mended] of fixes) {
    const root = repository(project(broken));
    await person.reflexion(root, "check", "--", ...COMMAND);
    writeFileSync(join(root, "app.py"), mended);
    expect((await person.reflexion(root, "check", "--json", "--", ...COMMAND)).json.learned).toHaveLength(1);
  }
  return { ...person, replay: (root) => person.reflexion(root, "fix", "--json", "--model", "none", "--", ...COMMAND) };
}

const CLOCK = ["import time\nstart = time.clock()\n", "import time\nstart = time.perf_counter()\n"];
const MAPPING = ["from collections import Mapping\n", "from collections.abc import Mapping\n"];

test("lessons are chained, near ones included, and only what the check reaches is changed", async () => {
  const { replay } = await taught([CLOCK, MAPPING]);
  const app = (imports, clock) =>
    `${imports}\nimport time as t\n\ntook = t.${clock}() - t.${clock}()\n\ndef unused():\n    return t.clock()\n`;
  const root = repository(project(app("from collections import Iterable, Sized, deque", "clock")));

  const { json } = await replay(root);
  expect(json).toMatchObject({ outcome: "solved", solvedBy: "replay", modelCalls: 0, attempts: 0 });
  expect(read(root)).toBe(
    app("from collections import deque\nfrom collections.abc import Iterable, Sized", "perf_counter"),
  );
  expect(json.elsewhere).toEqual([{ file: "app.py", line: 8 }]);
});

test("a replay that cures nothing leaves the project alone", async () => {
  const { replay } = await taught([MAPPING]);
  const app = "from collections import Nonesuch\n";
  const root = repository(project(app));
  expect((await replay(root)).json).toMatchObject({ outcome: "exhausted", changedFiles: [] });
  expect(read(root)).toBe(app);
});

test("a test file is never replayed on", async () => {
  const { replay } = await taught([CLOCK]);
  const root = repository({ "app.py": "", "test_app.py": CLOCK[0] });
  expect((await replay(root)).code).toBe(1);
  expect(read(root, "test_app.py")).toBe(CLOCK[0]);
});

test("the model goes on from what a replay has mended", async () => {
  const { fix, models } = await taught([CLOCK], { coder: [replyWith({ "app.py": `${CLOCK[1]}answer = 42\n` })] });
  const { json } = await fix(repository(project(`${CLOCK[0]}answer = 41\n`, "app.answer == 42")), COMMAND);
  expect(json).toMatchObject({ outcome: "solved", solvedBy: "model", attempts: 1 });
  expect(models.prompts("coder")[0]).toContain(`${CLOCK[1]}answer = 41`);
});
