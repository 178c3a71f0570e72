import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { advised } from "../../../../test/support/advice.ts";
import { folder } from "../../../../test/support/folders.ts";
import { toolchainSource } from "./source.ts";

const COMPILERS = { 5: "typescript", 7: "typescript-7" };

const OPTIONS = { strict: true, noEmit: true, module: "nodenext", lib: ["es5"], types: [] };
const FILES = {
  "package.json": '{ "type": "module" }',
  "tsconfig.json": JSON.stringify({ compilerOptions: OPTIONS, include: ["src"] }),
  "src/sums.ts": "export const total = 1;\nexport const twin = 1;\nexport const average = 1;\n",
  "src/index.ts": 'export * from "./sums.js";\n',
  "src/other.ts": "export const twin = 2;\n",
  "src/second.ts": "export const again = total;\n",
  "unchecked/third.ts": 'import "../src/sums.js";\nexport const again = total;\n',
  "src/list.ts": 'import {\n\ttwin,\n\ttotal\n} from "./sums.js";\nexport const list = [twin, total, average];\n',
  "src/path.ts": 'export { twin as it } from "./other";\n',
  "src/name.ts": 'import { avergae } from "./sums.js";\nexport const mean = { avergae, half: avergae / 2 };\n',
  "src/a.ts": `\uFEFF${[
    "export const a = total;",
    "export const b = twin;",
    'export const c = "é😀".toUppercase();',
    "export const d = { getName: 1 }.setName;",
  ].join("\r\n")}\r\n`,
};

test.for([5, 7])("TypeScript %i gives imports and spellings", async (version, context) => {
  const root = folder(FILES);
  const compiler = dirname(createRequire(import.meta.url).resolve(`${COMPILERS[version]}/package.json`));
  mkdirSync(join(root, "node_modules"));
  symlinkSync(compiler, join(root, "node_modules/typescript"));
  // Version 7's program is in a package of its own.
  symlinkSync(join(compiler, "../@typescript"), join(root, "node_modules/@typescript"));
  const command = ["node", join(compiler, "bin/tsc")];
  const { editsAt, offersAt, asked } = await advised(context, toolchainSource, root, command);

  const [everywhere] = await editsAt("src/a.ts:1");
  expect(everywhere.origin.kind).toBe("migration");
  expect(Object.keys(everywhere.changes)).toEqual(["src/a.ts", "src/second.ts"]);
  expect(everywhere.changes["src/a.ts"]).toMatch(/^import \{ total \} from "\.\/sums\.js";\n\nexport const a =/);
  await editsAt("src/second.ts:1");
  expect(asked).toHaveLength(1);

  expect(await offersAt("src/a.ts:2")).toEqual(
    expect.arrayContaining(['guess: import { twin } from "./other.js";', 'guess: import { twin } from "./sums.js";']),
  );
  expect(await offersAt("src/a.ts:3")).toEqual(['migration: export const c = "é😀".toUpperCase();']);
  expect(await offersAt("src/a.ts:4")).toEqual(["guess: export const d = { getName: 1 }.getName;"]);
  expect((await editsAt("src/list.ts:5"))[0].changes["src/list.ts"]).toContain("\n\taverage");
  expect(await offersAt("src/path.ts:1")).toEqual(['migration: export { twin as it } from "./other.js";']);
  expect(await offersAt("src/name.ts:1")).toEqual([
    'migration: import { average } from "./sums.js"; | export const mean = { avergae: average, half: average / 2 };',
  ]);
});
