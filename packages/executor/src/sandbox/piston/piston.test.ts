import { expect, test } from "vitest";
import { folder } from "../../../../../test/support/folders.ts";
import { pistonServer } from "../../../../../test/support/piston.ts";
import { snapshotOf } from "../../../../../test/support/sandboxes.ts";
import { serve } from "../../../../../test/support/server.ts";
import { withTree } from "../../project/tree.ts";
import { NO_GRANTS } from "../layout.ts";
import { pistonSandbox } from "./piston.ts";

async function run(server, command = ["node", "main.mjs"], files = { "a.txt": "", "main.mjs": "" }) {
  const request = { command, cwd: "", limits: { seconds: 60, memoryMib: 256 }, signal: new AbortController().signal };
  const sandbox = await pistonSandbox(server, NO_GRANTS);
  return withTree(await snapshotOf(folder(files)), {}, request.signal, (tree) => sandbox.run({ ...request, tree }));
}

test("sends the key bare and the entry first, and comes down to the server's time limit", async () => {
  const server = await pistonServer({ key: "let-me-in" });
  expect((await run(server)).ending).toEqual({ kind: "exited", code: 0 });
  expect(server.submissions.map((sent) => [sent.files[0].name, sent.run_timeout])).toEqual([
    ["main.mjs", 60_000],
    ["main.mjs", 3000],
  ]);
});

test("TypeScript is sent as JavaScript, and fails on its own lines", async () => {
  const server = await pistonServer();
  const sizes = "export interface Box {\n  size: number;\n}\nexport enum Size { Small = 3 }\n";
  const main = `import { type Box, Size } from "./sizes";
    const boxes = new Map<string, Box>([["a", { size: (await import("./sizes.js")).Size.Small + Size.Small }]]);
    console.log(boxes.get("a")!.size);
    throw new Error("here");`;
  const command = ["node", "--import", "./loader.mjs", "main.ts"];
  const { stdout, stderr } = await run(server, command, { "main.ts": main, "sizes.ts": sizes });
  expect([server.submissions[0].language, stdout]).toEqual(["javascript", "6\n"]);
  expect(stderr).toContain("/project/main.ts:4");
  const broken = await run(server, command, { "main.ts": "\nconst a: = 1;" });
  expect(broken.stderr).toMatch(/project\/main.ts:2\n.*SyntaxError/s);
});

test("a failed compile is the result", async () => {
  const compile = { stdout: "", stderr: "/box/submission/main.mjs:1 bad", code: 2, signal: null, status: "RE" };
  const { ending, output } = await run(await pistonServer({ answer: [200, { compile, run: compile }] }));
  expect([ending, output]).toEqual([{ kind: "exited", code: 2 }, expect.stringMatching(/project\/main.mjs:1 bad$/)]);
});

test.for([
  ["an empty 500", [500]],
  ["a body that is no result", [200, { hello: 1 }]],
  ["an internal error", [200, { run: { stdout: "", stderr: "", code: null, signal: null, status: "XX" } }]],
])("%s blocks the run, and is not blamed on the code", async ([, answer]) => {
  await expect(run(await pistonServer({ answer }))).rejects.toMatchObject({ kind: "blocked", code: "piston-failed" });
});

test("says what it lacks: the key, the language, or a way to run the command", async () => {
  const server = await pistonServer({ key: "right" });
  await expect(run({ ...server, key: "wrong" })).rejects.toMatchObject({ hint: "Set PISTON_KEY." });
  await expect(run(server, ["go", "run", "."], { "main.go": "" })).rejects.toThrow("has no go");
  await expect(run(server, ["go", "test"], { "main.go": "" })).rejects.toThrow("Piston cannot run: go test");
});

test("follows no redirect", async () => {
  const elsewhere = await pistonServer();
  const url = await serve((request, response) =>
    response.writeHead(307, { location: elsewhere.url + request.url }).end(),
  );
  await expect(run({ url })).rejects.toMatchObject({ code: "piston-unreachable" });
});
