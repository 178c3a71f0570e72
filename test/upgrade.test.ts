import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, read, repository } from "./support/folders.ts";
import { area, environmentWith, saying } from "./support/libraries.ts";
import { replyWith } from "./support/server.ts";
import { user } from "./support/user.ts";

const INIT = "tiling/__init__.py";
const CHECK = `import unittest

import room


class Room(unittest.TestCase):
    def test_size(self):
        self.assertEqual(room.size(), 6)
`;

const sizing = (imports, call) => `${imports}\n\n\ndef size():\n    return ${call}\n`;
const project = (room, others = {}) => repository({ "room.py": room, "test_room.py": CHECK, ...others });

/** Someone who has this library installed, and no model. */
async function upgraded(library, queues = {}) {
  const person = await user(queues);
  const command = [environmentWith(library).python, "-m", "unittest"];
  const mend = (root, ...flags) =>
    person.reflexion(root, "fix", "--json", "--model", "none", ...flags, "--", ...command);
  return { ...person, command, mend };
}

test("what the library says is written at every certain site, and becomes a lesson", async () => {
  const { mend, env } = await upgraded({
    [INIT]: area("area") + saying("`tiling.surface` was removed. Use `tiling.area` instead."),
  });
  const old = sizing("import tiling as tl", "tl.surface(2, 3)");
  const guarded = "import tiling\n\ntry:\n    measure = tiling.surface\nexcept AttributeError:\n    measure = None\n";
  const root = project(old, { "untested.py": old, "compat.py": guarded });

  const { json } = await mend(root);
  expect(json).toMatchObject({ outcome: "solved", solvedBy: "derived", changedFiles: ["room.py", "untested.py"] });
  expect(json.steps).toMatchObject([{ source: "library", kind: "migration", needsWord: null }]);
  expect(read(root, "untested.py")).toBe(old.replace("surface", "area"));

  env.REFLEXION_DERIVE = "off";
  expect((await mend(project(old))).json).toMatchObject({ outcome: "solved", solvedBy: "replay" });
});

const PYDANTIC = {
  "pydantic/errors.py": "class PydanticUserError(TypeError):\n    pass\n",
  "pydantic/__init__.py": `from .errors import PydanticUserError


def Field(pattern=None, least=0, **extra):
    for old, new in [("fewest", "least"), ("regex", "pattern")]:
        if old in extra:
            raise PydanticUserError(f"\`{old}\` is removed. use \`{new}\` instead")
    return 6
`,
};

test.for(['regex="a"', 'fewest=1, regex="a"'])(
  "the library's word is only suggested where a starter knows that its successor differs: %s",
  async (keywords) => {
    const { mend, env } = await upgraded(PYDANTIC);
    env.REFLEXION_STARTERS = "on";
    const root = project(sizing("from pydantic import Field", `Field(${keywords})`));
    const { json } = await mend(root);
    expect(json).toMatchObject({ outcome: "suggested", applied: false });
    expect(json.steps.at(-1)).toMatchObject({ kind: "guess", reason: expect.stringContaining("anchor") });
  },
);

test("one import with three moved names is one step", async () => {
  const { mend } = await upgraded({
    [INIT]: "",
    "tiling/sums.py": area("a") + area("b"),
    "tiling/walls.py": area("c"),
  });
  const root = project(sizing("from tiling import a, b, c", "a(b(1, 2), c(1, 2))"));
  const { json } = await mend(root);
  expect(json).toMatchObject({ outcome: "solved", steps: [{ kind: "migration" }] });
  expect(read(root, "room.py")).toContain("from tiling.sums import a, b\n");
  expect(read(root, "room.py")).toContain("from tiling.walls import c\n");
});

test("two renamed keywords on one call are both mended, and their lessons hold for other values", async () => {
  const body = '"""`wide` was renamed to `width`. `tall` was renamed to `height`."""';
  const { mend, env } = await upgraded({ [INIT]: area("area", { parameters: "width=1, height=1", body }) });
  const root = project(sizing("import tiling", "tiling.area(wide=2, tall=3)"));
  expect((await mend(root)).json).toMatchObject({ outcome: "solved", solvedBy: "derived" });
  expect(read(root, "room.py")).toContain("tiling.area(width=2, height=3)");

  env.REFLEXION_DERIVE = "off";
  const other = project(sizing("from tiling import area", "area(tall=len('abc'), wide=1 + 1)"));
  expect((await mend(other)).json).toMatchObject({ outcome: "solved", solvedBy: "replay" });
  expect(read(other, "room.py")).toContain("area(height=len('abc'), width=1 + 1)");
});

test("a guess waits for a person, whatever it is chained with, and is a lesson once applied", async () => {
  const { mend, reflexion } = await upgraded({ [INIT]: area("area"), "tiling/sums.py": area("total") });
  const old = sizing("from tiling import area, total", "area(total(1, 1), 3, checked=True, rounded=False)");
  const root = project(old);

  const { code, json } = await mend(root);
  expect([code, json.outcome, read(root, "room.py")]).toEqual([1, "suggested", old]);
  expect(json.steps.map(({ kind }) => kind)).toEqual(["migration", "guess", "guess"]);

  await reflexion(root, "runs", "apply", json.id);
  const imports = "from tiling import area\nfrom tiling.sums import total";
  expect(read(root, "room.py")).toBe(sizing(imports, "area(total(1, 1), 3)"));
  expect((await reflexion(root, "vault", "list", "--json")).json.lessons).toHaveLength(3);
});

test("a deprecation is mended only when it is asked to count", async () => {
  const body = 'import warnings; warnings.warn("surface() is deprecated; use area() instead", DeprecationWarning, 2)';
  const { mend } = await upgraded({ [INIT]: area("area") + area("surface", { body }) });
  const root = project(sizing("from tiling import surface", "surface(2, 3)"));
  expect((await mend(root)).json.outcome).toBe("already-passing");
  expect((await mend(root, "--fail-on", "deprecation")).json.outcome).toBe("solved");
  expect(read(root, "room.py")).toBe(sizing("from tiling import area", "area(2, 3)"));
});

test("a coder is shown the installed signature and the guess", async () => {
  const mended = sizing("import tiling", "tiling.area(2, 3)");
  const library = { [INIT]: area("area", { parameters: "width, height, *, exact=False" }) };
  const { fix, command, models } = await upgraded(library, { coder: [replyWith({ "room.py": mended })] });
  const { json } = await fix(project(sizing("import tiling", "tiling.area(2, 3, checked=True)")), command);
  expect(json).toMatchObject({ outcome: "solved", solvedBy: "model" });
  const [prompt] = models.prompts("coder");
  expect(prompt).toContain("tiling.area(width, height, *, exact=False)");
  expect(prompt).toContain("A guess, which may change behaviour");
});

/** `mend`, with a count of the times that the tests were loaded. */
async function counted(person, files) {
  const tally = `${folder()}/tally`;
  const counter = `with open(${JSON.stringify(tally)}, "a") as tally:\n    tally.write("x")\n`;
  const root = repository({ "test_room.py": CHECK, "test_a_counter.py": counter, ...files });
  const { json } = await person.mend(root, "--sandbox", "process");
  return { json, root, runs: readFileSync(tally, "utf8").length };
}

const RENAMED = { [INIT]: area("area") + saying("`tiling.surface` was removed. Use `tiling.area` instead.") };

test("a name that is gone costs two runs of the check, since its cure cannot be luck", async () => {
  const room = sizing("import tiling", "tiling.surface(2, 3)");
  const { json, runs } = await counted(await upgraded(RENAMED), {
    "room.py": room,
    "test_b.py": CHECK.replace("room.size()", "6"),
  });
  expect([json.outcome, runs]).toEqual(["solved", 2]);
});

test("all that a file takes from a module that is gone is mended in one step", async () => {
  const person = await upgraded({ [INIT]: "" });
  person.env.REFLEXION_STARTERS = "on";
  const room = `from pkg_resources import DistributionNotFound, get_distribution


def size():
    try:
        return get_distribution("absent").version
    except DistributionNotFound:
        return 6
`;
  const { json, root, runs } = await counted(person, { "room.py": room });
  expect([json.outcome, json.steps.length, runs]).toEqual(["solved", 1, 3]);
  expect(json.steps[0].kind).toBe("decision");
  expect(read(root, "room.py")).toContain("from importlib.metadata import PackageNotFoundError, version\n");
});
