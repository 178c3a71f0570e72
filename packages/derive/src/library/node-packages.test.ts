import { createRequire } from "node:module";
import { workspaceOf } from "@reflexion/core";
import { describe, expect, test } from "vitest";
import { advised } from "../../../../test/support/advice.ts";
import { folder } from "../../../../test/support/folders.ts";
import { libraries } from "./index.ts";

const TSC = [process.execPath, createRequire(import.meta.url).resolve("typescript/bin/tsc")];
const OPTIONS = { strict: true, noEmit: true, module: "nodenext", lib: ["es2015"], types: [] };
const AREA = "exports.area = (width, height) => width * height;\n";

/** A project with the package `tiling` installed. Its first file is the check, unless that is TypeScript. */
async function project(context, library, files, manifest = {}) {
  const installed = { ...library, "package.json": JSON.stringify({ name: "tiling", version: "2.0.0", ...manifest }) };
  const root = folder({
    ...Object.fromEntries(Object.entries(installed).map(([path, text]) => [`node_modules/tiling/${path}`, text])),
    "package.json": "{}",
    "tsconfig.json": JSON.stringify({ compilerOptions: OPTIONS }),
    ...files,
  });
  const [main] = Object.keys(files);
  const command = main.endsWith(".ts") ? TSC : ["node", main];
  return advised(context, (workshop) => libraries(workshop).source, root, command);
}

test.for([
  ["tiling/area", 'migration: const { area: measure } = require("tiling");'],
  ["tiling/lib/floor_plan", 'migration: const measure = require("tiling/floorPlan");'],
  ["tiling/metric/area", 'guess: const { area: measure } = require("tiling");'],
])("the module %s is looked for among the package's exports", async ([module, offer], context) => {
  const { offersAt } = await project(
    context,
    { "index.js": AREA, "plan.js": "module.exports = () => 1;\n" },
    { "a.js": `const measure = require("${module}");\nexports.a = measure(2, 3);\n` },
    { exports: { ".": "./index.js", "./floorPlan": "./plan.js", "./curried/floorPlan": "./plan.js" } },
  );
  expect(await offersAt("a.js:1")).toEqual([offer]);
});

test("a require in a chain of them is mended where it stands", async (context) => {
  const chain = (clause) =>
    `var fs = require('fs'),\n    ${clause},\n    os = require('os');\nexports.a = measure(2, 3);\n`;
  const files = { "a.js": chain("measure = require('tiling/area')") };
  const { editsAt } = await project(context, { "index.js": AREA }, files, { exports: { ".": "./index.js" } });
  const [edit] = await editsAt("a.js:2");
  expect(edit.changes).toEqual({ "a.js": chain("{ area: measure } = require('tiling')") });
});

test("an export is followed to its new module, but not into an older version", async (context) => {
  const { offersAt } = await project(
    context,
    {
      "index.js": "export const unit = 1;\n",
      "sums.js": "export const area = () => 1;\n",
      "v1.js": "export const area = () => 2;\n",
    },
    { "a.mjs": 'import { area, unit } from "tiling";\nconsole.log(area(unit));\n' },
    { type: "module", exports: { ".": "./index.js", "./sums": "./sums.js", "./v1": "./v1.js" } },
  );
  expect(await offersAt("a.mjs:1")).toEqual([
    'migration: import { unit } from "tiling"; | import { area } from "tiling/sums";',
  ]);
});

describe("what loads a module without importing it", () => {
  const LIBRARY = { "index.js": "export const unit = 1;\n", "sums.js": "export const area = () => 1;\n" };
  const MANIFEST = { type: "module", exports: { ".": "./index.js", "./sums": "./sums.js" } };

  test.for([
    ["export { area as size } from 'tiling/lib/sums';", "export { area as size } from 'tiling/sums';"],
    ['export * from "tiling/lib/sums";', 'export * from "tiling/sums";'],
    ['export * as sums from "tiling/lib/sums";', 'export * as sums from "tiling/sums";'],
    ['export { area, unit } from "tiling";', 'export { unit } from "tiling"; | export { area } from "tiling/sums";'],
    ['export { default as unit } from "tiling/unit";', 'export { unit } from "tiling";'],
    ['const { area } = await import("tiling/lib/sums");', 'const { area } = await import("tiling/sums");'],
    ["await import('tiling/lib/sums').then(console.log);", "await import('tiling/sums').then(console.log);"],
  ])("%s", async ([line, mended], context) => {
    const { offersAt } = await project(context, LIBRARY, { "a.mjs": `// Sums.\n${line}\n` }, MANIFEST);
    expect(await offersAt("a.mjs:2")).toEqual([`migration: ${mended}`]);
  });

  test.for(['export * from "tiling/unit";', 'console.log(await import("tiling/unit"));'])(
    "%s does not follow a module that became one export",
    async (line, context) => {
      const { offersAt } = await project(context, LIBRARY, { "a.mjs": `${line}\n` }, MANIFEST);
      expect(await offersAt("a.mjs:1")).toEqual([]);
    },
  );

  test("it moves along with an import, unless a fallback guards it", async (context) => {
    const files = (module) => ({
      "a.mjs": `import { area } from "${module}";\narea();\n`,
      "b.mjs": `export { area } from "${module}";\nexport const load = () => import("${module}");\n`,
    });
    const all = { ...files("tiling/lib/sums"), "c.mjs": 'try { await import("tiling/lib/sums"); } catch {}\n' };
    const [edit] = await (await project(context, LIBRARY, all, MANIFEST)).editsAt("a.mjs:1");
    expect(edit.everywhere(workspaceOf(all))).toEqual(files("tiling/sums"));
  });
});

test("what is left of a removed function names its successor", async (context) => {
  const stub =
    'exports.surface = function () { throw new Error("Function tl.surface is removed. Use tl.area instead."); };\n';
  const files = { "a.js": '\uFEFFconst tiles = require("tiling");\r\nexports.a = tiles.surface(2, 3);\r\n' };
  const { offersAt } = await project(context, { "index.js": AREA + stub }, files);
  expect(await offersAt("a.js:2")).toEqual(["migration: exports.a = tiles.area(2, 3);"]);
});

test("a removed function is mended where it is taken, though it complains where it is called", async (context) => {
  const stub = 'exports.surface = () => { throw new Error("tiling.surface is removed. Use tiling.area instead."); };\n';
  const files = {
    "a.js": 'const { measure } = require("./b.js");\nconsole.log(measure(2, 3));\n',
    "b.js": 'const tiling = require("tiling");\nexports.measure = tiling.surface.bind(tiling);\nexports.tiling = 1;\n',
  };
  const { offersAt } = await project(context, { "index.js": AREA + stub }, files);
  expect(await offersAt("a.js:2")).toEqual(["migration: exports.measure = tiling.area.bind(tiling);"]);
});

test("a member read from an absent export leads to the default export that has it", async (context) => {
  const files = { "a.js": 'var tiling = require("tiling");\nconsole.log(tiling.units.metre);\n' };
  const { offersAt } = await project(context, { "index.js": "exports.default = { units: { metre: 1 } };\n" }, files);
  expect(await offersAt("a.js:2")).toEqual(['migration: var { default: tiling } = require("tiling");']);
});

test("a change log gives only a guess, since another entry may change the arguments", async (context) => {
  const log = "- `surface` was renamed to `area`.\n\n- The arguments of `surface` are swapped.\n";
  const files = { "a.js": 'const tiles = require("tiling");\nconsole.log(tiles.surface(2, 3));\n' };
  const { offersAt } = await project(context, { "index.js": AREA, "CHANGELOG.md": log }, files);
  expect(await offersAt("a.js:2")).toEqual(["guess: console.log(tiles.area(2, 3));"]);
});

test("a module that was one function is imported by name wherever that is needed and enough", async (context) => {
  const whole = 'const lay = require("tiling");\n';
  const files = {
    "a.js": `${whole}setImmediate(() => { lay(1); });\n`,
    "same.js": `${whole}exports.b = () => lay(2);\n`,
    "intact.js": `${whole}exports.b = lay.unit;\n`,
    "callback.js": `${whole}lay(1, () => {});\n`,
    "both.js": `${whole}exports.b = (lay.tiling ?? lay)(1);\n`,
  };
  const library = { "index.js": "exports.unit = 1;\nexports.tiling = (count) => count;\n" };
  const { editsAt } = await project(context, library, files);
  const [edit] = await editsAt("a.js:2");
  expect(edit.origin.kind).toBe("migration");
  expect(edit.changes).toEqual({
    "a.js": 'const { tiling: lay } = require("tiling");\nsetImmediate(() => { lay(1); });\n',
  });
  expect(Object.keys(edit.everywhere(workspaceOf(files)))).toEqual(["a.js", "same.js"]);
});

test.for([
  ["await tiling(1);", 'migration: import { tiling } from "tiling";'],
  ["tiling(1, console.log);", 'guess: import { tiling } from "tiling";'],
  ["tiling(1);", 'guess: import { tiling } from "tiling";'],
  ["[1].map(tiling);", 'guess: import { tiling } from "tiling";'],
  ["console.log(tiling.unit);", 'migration: import * as tiling from "tiling";'],
])("with no default export, and a promise now returned, %s", async ([use, offer], context) => {
  const library = { "index.js": "export const unit = 1;\nexport async function tiling(count) {}\n" };
  const files = { "a.mjs": `import tiling from "tiling";\n${use}\n` };
  const { offersAt } = await project(context, library, files, { type: "module", main: "index.js" });
  expect(await offersAt("a.mjs:1")).toEqual([offer]);
});

test("declarations tell of exports, members and options", async (context) => {
  const declarations = `
    /** Renamed from \`surface\`. */
    export declare function area(width: number, height: number): number;
    /** Renamed from \`edge\`. */
    export declare function border(width: number, height: number): number;
    interface Common { /** Was \`gap\`, which has been renamed to \`spacing\`. */ spacing?: number }
    export interface Options extends Common { minimumHeight?: number }
    export declare class Floor {
      constructor(options: Options);
      /** Formerly \`put\`. */
      lay(): void;
    }`;
  const code = [
    'import * as tiling from "tiling";',
    "tiling.surface(2, 3);",
    "export const a = tiling.edge(2);",
    "new tiling.Floor({ gap: 1 });",
    "new tiling.Floor({ minHeight: 1 });",
    "new tiling.Floor({}).put();",
  ];
  const library = {
    "index.js": `${AREA}exports.border = () => 1;\nexports.Floor = class {};\n`,
    "index.d.ts": declarations,
  };
  const { offersAt } = await project(context, library, { "a.ts": code.join("\n") });
  const firstAt = async (line) => (await offersAt(`a.ts:${line}`))[0];
  expect(await firstAt(2)).toBe("migration: tiling.area(2, 3);");
  expect(await firstAt(3)).toBe("guess: export const a = tiling.border(2);");
  expect(await firstAt(4)).toBe("migration: new tiling.Floor({ spacing: 1 });");
  expect(await firstAt(5)).toBe("guess: new tiling.Floor({ minimumHeight: 1 });");
  expect(await firstAt(6)).toBe("migration: new tiling.Floor({}).lay();");
});

test("a @deprecated note that outlives its function is followed, into the language's own too", async (context) => {
  const declarations =
    "/** @deprecated Use {@link Array.isArray} instead. */\nexport function isList(it: unknown): boolean;\n";
  const files = { "a.js": 'const tiling = require("tiling");\nconsole.log(tiling.isList([]));\n' };
  const { offersAt } = await project(context, { "index.js": AREA, "index.d.ts": declarations }, files);
  expect(await offersAt("a.js:2")).toEqual([
    expect.stringMatching(/^migration: .*console.log\(Array.isArray\(\[\]\)\);$/),
  ]);
});

test.for(["for (;;);", "process.exit(0);", 'throw new Error("no");'])(
  "a module that does `%s` as it loads is passed over",
  async (fault, context) => {
    const { offersAt } = await project(
      context,
      {
        "index.js": "exports.unit = 1;\n",
        "bad.js": `${AREA}${fault}\n`,
        "sums.js": `${AREA}setInterval(() => {}, 1000);\n`,
      },
      { "a.js": 'const { area } = require("tiling");\nconsole.log(area(2, 3));\n' },
      { exports: { ".": "./index.js", "./bad": "./bad.js", "./sums": "./sums.js" } },
    );
    expect(await offersAt("a.js:2")).toEqual(['migration: const { area } = require("tiling/sums");']);
  },
);

test("a message gets no other package loaded", async (context) => {
  const stub = 'exports.surface = () => { throw new Error("tiling.surface is removed. Use other.area instead."); };\n';
  const { offersAt } = await project(
    context,
    { "index.js": stub },
    {
      "a.js": 'const tiling = require("tiling");\nconsole.log(tiling.surface(2, 3));\n',
      "node_modules/other/package.json": "{}",
      "node_modules/other/index.js": AREA,
    },
  );
  expect(await offersAt("a.js:2")).toEqual([]);
});
