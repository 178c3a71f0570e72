import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { folder, read, repository } from "./support/folders.ts";
import { user } from "./support/user.ts";

const checkout = fileURLToPath(new URL("..", import.meta.url));

/** Runs a module in a project that has the package installed. */
async function runModule(code) {
  const { env, home } = await user();
  const cwd = folder({ "main.mjs": code });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(checkout, join(cwd, "node_modules/reflexion-vault"));
  return { ...(await promisify(execFile)(process.execPath, ["main.mjs"], { cwd, env })), cwd, home };
}

const samples = [...read(checkout, "docs/integrations.md").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

test.for(samples.map((code, index) => [index + 1, code]))(
  "sample %i of the docs prints what its comments say",
  async ([, code]) => {
    const promised = [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`);
    expect(await runModule(code)).toMatchObject({ stdout: promised.join(""), stderr: "" });
  },
);

test("importing it starts nothing and prints nothing", async () => {
  const { stdout, stderr, home } = await runModule('import "reflexion-vault";');
  expect([stdout, stderr, readdirSync(home)]).toEqual(["", "", []]);
});

test("run writes no file unless asked, and every bad argument is a Problem", async () => {
  const { stdout, cwd } = await runModule(`import { open, Problem } from "reflexion-vault";
const reflexion = await open({ model: async () => "def one():\\n    return 1" });
const { outcome } = await reflexion.run({ task: "Write one().", tests: "from solution import one\\nassert one() == 1" });
const mistakes = [
  open({ model: 5 }), open({ model: "grok:x" }), open(null), reflexion.recall(5), reflexion.run(), reflexion.run({ task: 5 }),
  reflexion.repair({ task: "No code." }), reflexion.fix({ command: [] }), reflexion.execute({ code: "1", signal: true }),
];
const settled = await Promise.allSettled(mistakes);
await reflexion.close();
console.log(outcome, settled.map(({ reason }) => reason instanceof Problem).join());`);
  expect(stdout).toBe(`solved ${Array(9).fill(true).join()}\n`);
  expect(readdirSync(cwd)).toEqual(["main.mjs", "node_modules"]);
});

test("close cancels what is still running", async () => {
  const { stdout } = await runModule(`import { open } from "reflexion-vault";
const reflexion = await open({ model: "none" });
const onEvent = (event) => event.type === "working" && reflexion.close();
console.log((await reflexion.fix({ command: "sleep 100", onEvent })).outcome);`);
  expect(stdout).toBe("cancelled\n");
});

test("its types import nothing", () => {
  const types = read(checkout, "dist/library.d.ts");
  expect(types).toContain('export type Language = "python" | "javascript"');
  expect(types).not.toMatch(/^import |import\("/m);
});

test("check and learn teach as the commands do", async () => {
  const [checked, changed] = [1, 2].map(() => repository({ "app.mjs": "console.log(__dirname);\n" }));
  const { stdout } = await runModule(`import { writeFileSync } from "node:fs";
import { open } from "reflexion-vault";
const reflexion = await open();
const [checked, changed] = ${JSON.stringify([checked, changed])};
const { passed } = await reflexion.check({ directory: checked, command: "node app.mjs" });
writeFileSync(changed + "/app.mjs", "console.log(import.meta.dirname);\\n");
const { learned } = await reflexion.learn({ directory: changed, command: "node app.mjs" });
const { matches } = await reflexion.check({ directory: checked, command: ["node", "app.mjs"] });
await reflexion.close();
console.log(passed, learned.length, matches[0].id === learned[0]);`);
  expect(stdout).toBe("false 1 true\n");
});
