import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { workspaceOf } from "@reflexion/core";
import { describe, expect, test } from "vitest";
import { advised } from "../../../../test/support/advice.ts";
import { folder } from "../../../../test/support/folders.ts";
import { area, environmentWith, saying } from "../../../../test/support/libraries.ts";
import { libraries } from "./index.ts";

const INIT = "tiling/__init__.py";
const CALL = "import tiling as tl\ntl.surface(2, 3)\n";
const WARNS = (words) => `import warnings; warnings.warn("${words}", DeprecationWarning, 2)`;

function project(context, python, app, root = folder({ "app.py": app })) {
  return advised(context, (workshop) => libraries(workshop).source, root, [python, "-W", "error", "app.py"]);
}

/** Every edit that is offered for the failure on this line. */
async function offers(context, library, app, line = 2) {
  return (await project(context, environmentWith(library).python, app)).offersAt(`app.py:${line}`);
}

test("a package's version is read from its metadata, at every site", async (context) => {
  const { python } = environmentWith({
    [INIT]: "",
    "tiling-2.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiling\nVersion: 2.0\n",
    "tiling-2.0.dist-info/RECORD": `${INIT},,\n`,
  });
  const { editsAt } = await project(context, python, "import tiling\nprint(tiling.__version__)\n");
  const [edit] = await editsAt("app.py:2");
  expect(edit.origin.kind).toBe("migration");
  const others = {
    "untested.py": "import tiling as tl\nMAJOR = tl.__version__[0]\ntl.lay()\n",
    "other.py": "import json\nMAJOR = json.__version__[0]\n",
  };
  expect(edit.everywhere(workspaceOf(others))).toEqual({
    "untested.py": expect.stringContaining('MAJOR = importlib.metadata.version("tiling")[0]'),
  });
});

describe("the library's words", () => {
  test.for([
    ["Use `tl.area` instead.", ["migration: tl.area(2, 3)"]],
    ["Use `tiling.area` with a proper unit instead.", ["guess: tl.area(2, 3)"]],
    ["Use `tiling.area(exact=True)` instead.", []],
    ["Use `tiling.nonesuch` instead.", []],
  ])("%s", async ([words, expected], context) => {
    const library = { [INIT]: area("area") + area("surfaces") + saying(`\`tiling.surface\` was removed. ${words}`) };
    expect(await offers(context, library, CALL)).toEqual(expected);
  });

  test("a successor's documentation tells of the old name", async (context) => {
    const library = { [INIT]: area("extent", { body: '"""Renamed from ``surface``."""' }) };
    expect(await offers(context, library, CALL)).toEqual(["migration: tl.extent(2, 3)"]);
  });

  test.for([
    ["width, height=1", "migration"],
    ["width, height=2", "guess"],
  ])("a deprecated function's successor that takes (%s) is a %s", async ([parameters, kind], context) => {
    const old = area("surface", {
      parameters: "width, height=1",
      body: WARNS("surface() is deprecated; use area() instead"),
    });
    expect(await offers(context, { [INIT]: old + area("area", { parameters }) }, CALL)).toEqual([
      `${kind}: tl.area(2, 3)`,
    ]);
  });

  test("they are data, and get no other package imported", async (context) => {
    const mark = join(folder(), "imported");
    const other = `open(${JSON.stringify(mark)}, "w")\n${area("area")}`;
    const library = { [INIT]: saying("`tiling.surface` was removed. Use `other.area` instead."), "other.py": other };
    expect(await offers(context, library, CALL)).toEqual([]);
    expect(existsSync(mark)).toBe(false);
  });
});

describe("the same name elsewhere", () => {
  const EMPTY = { [INIT]: "", "tiling/plans/__init__.py": "", "tiling/text/__init__.py": "" };
  const FROM_PLANS = (name) => `from tiling.plans import ${name}\nx = ${name}(2, 3)\n`;

  test.for([
    ["area", "tiling/plans/sums.py", "migration: from tiling.plans.sums import area"],
    ["floor_area", "tiling/text/tags.py", "migration: from tiling.text.tags import floor_area"],
    ["area", "tiling/text/tags.py", "guess: from tiling.text.tags import area"],
  ])("%s in %s", async ([name, path, offer], context) => {
    expect(await offers(context, { ...EMPTY, [path]: area(name) }, FROM_PLANS(name), 1)).toEqual([offer]);
  });

  test("two homes are two guesses", async (context) => {
    const library = { [INIT]: "", "tiling/a.py": area("surface"), "tiling/b.py": area("surface") };
    expect((await offers(context, library, CALL)).map((offer) => offer.split(":")[0])).toEqual(["guess", "guess"]);
  });

  test("a variant of the library is no home", async (context) => {
    const shared = ["a", "b", "c"].map((name) => area(name)).join("");
    const library = { [INIT]: shared, "tiling/masked.py": shared + area("surface") };
    expect(await offers(context, library, "import tiling\nx = tiling.surface(2, 3)\n")).toEqual([]);
  });

  test("a module that was merged into its package", async (context) => {
    const app = "from tiling.old import area\narea(2, 3)\n";
    expect(await offers(context, { [INIT]: area("area") }, app, 1)).toContain("migration: from tiling import area");
  });

  test("a module is not moved in a file that takes a name which its successor lacks", async (context) => {
    const { python } = environmentWith({ [INIT]: area("area") + area("volume") });
    const taking = (name) => `from tiling.old import ${name}\n${name}(2, 3)\n`;
    const files = { "app.py": taking("area"), "served.py": taking("volume"), "unserved.py": taking("weight") };
    const [edit] = await (await project(context, python, "", folder(files))).editsAt("app.py:1");
    expect(Object.keys(edit.everywhere(workspaceOf(files)))).toEqual(["app.py", "served.py"]);
  });

  test("a module whose contents went different ways", async (context) => {
    const library = { [INIT]: "", "tiling/a.py": area("floor_area"), "tiling/b.py": area("wall_area") };
    const app = "from tiling.old import floor_area, wall_area\nfloor_area(1, wall_area(2, 3))\n";
    const [offer] = await offers(context, library, app, 1);
    expect(offer.replace("migration: ", "").split(" | ").sort()).toEqual([
      "from tiling.a import floor_area",
      "from tiling.b import wall_area",
    ]);
  });

  test("a like name in the package above a module that is gone", async (context) => {
    const app = "from tiling.base import ShapeBase\nprint(ShapeBase)\n";
    expect(await offers(context, { [INIT]: "class Shape: pass\n" }, app, 1)).toEqual([
      "guess: from tiling import Shape | print(Shape)",
    ]);
  });

  test("a package that is not installed has not moved", async (context) => {
    expect(await offers(context, {}, "from simplejson import dumps\ndumps(1)\n", 1)).toEqual([]);
  });

  test.for(["import time; time.sleep(600)", "import sys; sys.exit(1)", "raise RuntimeError('no')"])(
    "a module that does `%s` as it loads is passed over",
    async (code, context) => {
      const library = { [INIT]: "", "tiling/bad.py": `${code}\n${area("surface")}`, "tiling/sums.py": area("surface") };
      const app = "from tiling import surface\nsurface(2, 3)\n";
      expect(await offers(context, library, app, 1)).toEqual(["migration: from tiling.sums import surface"]);
    },
  );
});

describe("keywords", () => {
  const APP = "from tiling import area\narea(2, tall=3)\n";

  test.for([
    ["width, height=1", '"""`tall` was renamed to `height`."""', ["migration: area(2, height=3)"]],
    ["width, height=1", '"""`tall` was renamed to `depth`."""', ["guess: area(2)"]],
    ["width, taller=1", "", ["guess: area(2, taller=3)", "guess: area(2)"]],
    ["width, height", "", ["guess: area(2, height=3)"]],
  ])("(%s) %s", async ([parameters, body, expected], context) => {
    expect(await offers(context, { [INIT]: area("area", { parameters, body }) }, APP)).toEqual(expected);
  });

  test.for([
    ["width, **others", ["guess: area(2)"]],
    ["width, tall=1", []],
  ])("a refusal in the library's own words, by a function of (%s)", async ([parameters, expected], context) => {
    const body = 'raise TypeError("Invalid arguments passed to area: tall")';
    expect(await offers(context, { [INIT]: area("area", { parameters, body }) }, APP)).toEqual(expected);
  });

  test("the project's own function is not the library's to answer for", async (context) => {
    const app = "import tiling\ndef area(width): pass\narea(2, tall=3)\n";
    expect(await offers(context, { [INIT]: area("area") }, app, 3)).toEqual([]);
  });
});

describe("arguments that now need their names", () => {
  test.for([
    ["width, *, height=1, unit='m'", "area(2, 3, 'cm')", ["guess: area(2, height=3, unit='cm')"]],
    ["width, *, height=1, unit='m'", "area(2, 3, unit='cm')", ["guess: area(2, height=3, unit='cm')"]],
    ["width, *, height=1, unit='m'", "area(2, 3, height=4)", []],
    ["width, *, height=1", "area(2, 3, 4)", []],
    ["width, *, height=1", "area(*[2], 3, 4)", []],
  ])("(%s) given %s", async ([parameters, call, expected], context) => {
    const app = `from tiling import area\n${call}\n`;
    expect(await offers(context, { [INIT]: area("area", { parameters }) }, app)).toEqual(expected);
  });

  test.for([
    ["tiling.Floor(2).lay()", "guess: tiling.Floor(width=2).lay()"],
    ["tiling.Floor().lay(2)", "guess: tiling.Floor().lay(rows=2)"],
  ])("%s", async ([call, offer], context) => {
    const floor = "class Floor:\n    def __init__(self, *, width=1): pass\n    def lay(self, *, rows=1): pass\n";
    expect(await offers(context, { [INIT]: floor }, `import tiling\n${call}\n`)).toEqual([offer]);
  });

  test("the project's own function is left alone", async (context) => {
    const app = "import tiling\ndef area(*, width): pass\narea(2)\n";
    expect(await offers(context, { [INIT]: area("area", { parameters: "*, width" }) }, app, 3)).toEqual([]);
  });
});

test("an attribute that only instances have may be the like name", async (context) => {
  const floor = "class Floor:\n    def __init__(self, other=None):\n        self.n_tiles_in = 1\n";
  const library = { [INIT]: `${floor}        if other: other.n_tiles_out = 2\n` };
  expect(await offers(context, library, "import tiling\nprint(tiling.Floor().n_tiles)\n")).toEqual([
    "guess: print(tiling.Floor().n_tiles_in)",
  ]);
});

test("an inherited member is renamed in each class of that ancestry, and on no other value", async (context) => {
  const { python } = environmentWith({ [INIT]: "class Shape:\n    def get_area(self): pass\n" });
  const shape = (name, base) => `class ${name}(${base}):\n    def size(self): return self.getArea()\n`;
  const app = `import tiling\n${shape("Room", "tiling.Shape")}Room().size()\n`;
  const [edit] = await (await project(context, python, app)).editsAt("app.py:3");
  const others = `import other, tiling\n${shape("Hall", "tiling.Shape")}${shape("Yard", "other.Plot")}x.getArea()\n`;
  expect(edit.origin.kind).toBe("guess");
  expect(edit.everywhere(workspaceOf({ "more.py": others }))).toEqual({
    "more.py": others.replace("getArea", "get_area"),
  });
});

test("a like name is offered with its rivals", async (context) => {
  const { python } = environmentWith({ [INIT]: area("top_surface") + area("low_surface") });
  const [{ origin }] = await (await project(context, python, CALL)).editsAt("app.py:2");
  expect(origin.reason).toContain("tiling.top_surface");
  expect(origin.reason).toContain("tiling.low_surface");
});

test("an ancestor may come from the fallback of an import that fails", async (context) => {
  const library = { [INIT]: "class Shape:\n    def get_area(self): pass\n" };
  const imports = "try:\n    import tiling2 as tiling\nexcept ImportError:\n    import tiling\n";
  const app = `${imports}class Room(tiling.Shape): pass\nRoom().getArea()\n`;
  expect(await offers(context, library, app, 6)).toEqual(["guess: Room().get_area()"]);
});

test("an answer is kept until the library has another version", async (context) => {
  const library = { [INIT]: area("extent", { body: '"""Renamed from ``surface``."""' }) };
  const { python, packages } = environmentWith({ ...library, "tiling-2.0.dist-info/METADATA": "" });
  const root = folder({ "app.py": CALL });
  async function timesAsked() {
    const { offersAt, asked } = await project(context, python, CALL, root);
    expect(await offersAt("app.py:2")).toEqual(["migration: tl.extent(2, 3)"]);
    return asked.length;
  }
  expect([await timesAsked(), await timesAsked()]).toEqual([1, 0]);
  renameSync(join(packages, "tiling-2.0.dist-info"), join(packages, "tiling-2.1.dist-info"));
  expect(await timesAsked()).toBe(1);
});
