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
  // The library knows some of these cures too, and it is the lessons that are tried here.
  person.env.REFLEXION_DERIVE = "off";
  for (const [broken, mended] of fixes) {
    const root = repository(project(broken));
    await person.reflexion(root, "check", "--", ...COMMAND);
    writeFileSync(join(root, "app.py"), mended);
    expect((await person.reflexion(root, "check", "--json", "--", ...COMMAND)).json.learned).toHaveLength(1);
  }
  return {
    ...person,
    replay: (root, ...flags) => person.reflexion(root, "fix", "--json", "--model", "none", ...flags, "--", ...COMMAND),
  };
}

const CLOCK = ["import time\nstart = time.clock()\n", "import time\nstart = time.perf_counter()\n"];
const MAPPING = ["from collections import Mapping\n", "from collections.abc import Mapping\n"];

test("lessons are chained, near ones included, and what the check does not reach is mended too", async () => {
  const { replay } = await taught([CLOCK, MAPPING]);
  const app = (imports, clock) =>
    `${imports}\nimport time as t\n\ntook = t.${clock}() - t.${clock}()\n\ndef unused():\n    return t.${clock}()\n`;
  const root = repository(project(app("from collections import Iterable, Sized, deque", "clock")));

  const { json } = await replay(root);
  expect(json).toMatchObject({ outcome: "solved", solvedBy: "replay", modelCalls: 0, attempts: 0, elsewhere: [] });
  expect(read(root)).toBe(
    app("from collections import deque\nfrom collections.abc import Iterable, Sized", "perf_counter"),
  );
});

test("a replay that cures nothing leaves the project alone", async () => {
  const { replay } = await taught([MAPPING]);
  const app = "from collections import Nonesuch\n";
  const root = repository(project(app));
  expect((await replay(root)).json).toMatchObject({ outcome: "exhausted", changedFiles: [] });
  expect(read(root)).toBe(app);
});

test("a test is migrated too, unless it is protected", async () => {
  const { replay } = await taught([CLOCK]);
  const root = repository({ "app.py": "", "test_app.py": CLOCK[0] });
  const { json } = await replay(root, "--protect", "test_*.py");
  expect(json).toMatchObject({ outcome: "exhausted", reason: expect.stringMatching(/^A cure is known.*test_app\.py/) });
  expect(read(root, "test_app.py")).toBe(CLOCK[0]);

  expect((await replay(root)).json).toMatchObject({ outcome: "solved", changedTests: ["test_app.py"] });
  expect(read(root, "test_app.py")).toBe(CLOCK[1]);
});

test("a run that ends unsolved tells of its progress", async () => {
  const { replay } = await taught([CLOCK]);
  const { json } = await replay(repository(project(`${CLOCK[0]}print(1 / 0)\n`)));
  expect(json).toMatchObject({ outcome: "exhausted", applied: false, steps: [{ kind: "migration" }] });
  expect(json.reason).toMatch(/^With no model, 1 step gained, and 1 cause of failure is left/);
});

test("a decision from elsewhere is only suggested where the check asserts nothing", async () => {
  const { replay } = await taught([["n = 1\nprint('n' + n)\n", "n = 1\nprint('n' + str(n))\n"]]);
  const app = "tax = 2\nprint('10' + tax)\n";
  const root = repository({ "app.py": app, "test_app.py": "import app\n" });
  expect((await replay(root)).json).toMatchObject({ outcome: "suggested", applied: false });
  expect(read(root)).toBe(app);
  expect((await replay(root, "--accept-guesses")).json).toMatchObject({ outcome: "solved", applied: true });
});

test("a model's fix of one module is made in the others with no further call", async () => {
  const names = Array.from({ length: 12 }, (_, number) => `m${number}`);
  const modules = Object.fromEntries(names.map((name) => [`${name}.py`, "from old import ratio\n"]));
  const mended = "from new import common as ratio\n";
  const { fix } = await taught([], { coder: [replyWith({ "m0.py": mended })] });
  const files = { ...modules, "old.py": "", "new.py": "common = max\n", ...project(`import ${names.join(", ")}\n`) };
  const root = repository(files);
  const { json } = await fix(root, COMMAND);
  expect(json).toMatchObject({ outcome: "solved", modelCalls: 1, steps: [{ isRepeat: false }, { isRepeat: true }] });
  expect(read(root, "m11.py")).toBe(mended);
});

test("the model goes on from what a replay has mended", async () => {
  const { fix, models } = await taught([CLOCK], { coder: [replyWith({ "app.py": `${CLOCK[1]}answer = 42\n` })] });
  const { json } = await fix(repository(project(`${CLOCK[0]}answer = 41\n`, "app.answer == 42")), COMMAND);
  expect(json).toMatchObject({ outcome: "solved", solvedBy: "model", attempts: 1 });
  expect(models.prompts("coder")[0]).toContain(`${CLOCK[1]}answer = 41`);
});
