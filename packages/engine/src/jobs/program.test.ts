import { readdirSync } from "node:fs";
import { functionProvider } from "@reflexion/model";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder } from "../../../../test/support/folders.ts";
import { describeInputs } from "../../../planner/src/samples.ts";
import { run } from "../operations/solve.ts";

/** `run` as the library calls it: everything as text, and a function for a model. */
function writer(replies = [], files = {}) {
  const prompts = [];
  const provider = functionProvider((prompt) => {
    prompts.push(prompt);
    return `\`\`\`\n${replies.length > 1 ? replies.shift() : replies[0]}\n\`\`\``;
  });
  const closed = vi.spyOn(provider, "close");
  const env = { PATH: process.env.PATH, REFLEXION_STARTERS: "off" };
  const context = { home: folder({}, "home"), cwd: folder(files), env, provider, warn() {} };
  onTestFinished(() => context.vault?.close());
  const warnings = [];
  const onEvent = (event) => event.type === "warning" && warnings.push(event.message);
  const write = async (options) => run(context, { task: "Do it.", team: "fast", write: false, onEvent, ...options });
  return { write, prompts, warnings, closed, cwd: context.cwd };
}

const javascript = { language: "javascript" };

test("given code only has to run, the diff is against it, and nothing is written or closed", async () => {
  const { write, cwd, closed } = writer(["console.log(2);"]);
  const result = await write({ ...javascript, task: undefined, code: "console.log(two);\n" });
  expect(result).toMatchObject({ outcome: "solved", code: "console.log(2);\n", stdout: "2\n", applied: false });
  expect(result.diff).toContain("-console.log(two);");
  expect([readdirSync(cwd), closed.mock.calls]).toEqual([[], []]);
});

test("given code that passes its tests costs no call", async () => {
  const tests = 'import assert from "node:assert";\nimport { two } from "./solution.mjs";\nassert.equal(two, 2);\n';
  const result = await writer().write({ ...javascript, code: "export const two = 2;\n", tests });
  expect(result).toMatchObject({ outcome: "already-passing", evidence: "tests", modelCalls: 0 });
});

test("expected output is exact but for a BOM and line endings, and cannot be copied in", async () => {
  const count = 'import { readFileSync } from "node:fs";\nconst n = readFileSync("data/a.txt", "utf8").length;';
  const replies = [
    `${count}\nconsole.log("size\\n" + n + " ");`,
    'console.log("size\\n4");',
    `${count}\nconsole.log("size\\n" + n);`,
  ];
  const { write, prompts } = writer(replies);
  const result = await write({ ...javascript, expect: "\ufeffsize\r\n4", inputs: { "data/a.txt": "abcd" } });
  expect(result).toMatchObject({ outcome: "solved", evidence: "output", attempts: 3 });
  expect(prompts[1]).toContain('Line 2 is "4 ", but should be "4".');
  expect(prompts[2]).toContain("input files taken away");
});

test("with a language, the schema is for what the program prints", async () => {
  const { write, prompts } = writer(["console.log({ a: 1 });", "console.log(JSON.stringify({ a: 1 }));"]);
  const result = await write({ ...javascript, schema: { required: ["a"] } });
  expect(result).toMatchObject({ outcome: "solved", evidence: "schema", attempts: 2 });
  expect(prompts[1]).toContain("InvalidJson");
});

test.for([
  [{ prefixItems: [{ type: "string" }] }, "[1]", '["a"]'],
  [{ items: [{ type: "string" }] }, "[1]", '["a"]'],
  [{ $schema: "https://json-schema.org/draft-07/schema", format: "date" }, '"2024-13-01"', '"2024-12-01"'],
  [{ $schema: "https://json-schema.org/draft/2019-09/schema", unevaluatedProperties: false }, '{"a": 1}', "{}"],
  [{ $async: true, type: "number" }, "[]", "1"],
])("each draft of JSON Schema is enforced: %j", async ([schema, wrong, right]) => {
  expect(await writer([wrong, right]).write({ schema })).toMatchObject({ attempts: 2, code: `${right}\n` });
});

test("a mistyped keyword, which checks nothing, is pointed out", async () => {
  const { write, warnings } = writer(["{}"]);
  await write({ schema: { requierd: ["a"] } });
  expect(warnings).toContain('The schema: unknown keyword: "requierd"');
});

test("a command gets the files that it names, and no others", async () => {
  const files = { "data/want.txt": "1\n2\n3\nlast\n", "private.txt": "" };
  const { write, prompts } = writer(['console.log("1\\n2\\n3\\nla" + "st");'], files);
  const check = "! ls | grep priv && node solution.mjs | cmp - './data/want.txt'";
  expect(await write({ ...javascript, check })).toMatchObject({ outcome: "solved", changedFiles: ["solution.mjs"] });
  expect(prompts[0]).toContain("data/want.txt (11 bytes, utf-8)\n```\n1\n2\n…\n```");
});

test.for(["solution.test.mjs", "report.txt", "data/a.csv", ".npmrc", "node_modules/a/index.js"])(
  "the coder cannot write %s, which is no part of a program",
  async (path) => {
    const { write, prompts } = writer([`\`\`\`\n\n./${path}\n\`\`\`\n// Made up.`, "console.log(2);"]);
    expect(await write({ ...javascript, testsFile: false, inputs: { "data/b.csv": "" } })).toMatchObject({
      attempts: 1,
      changedFiles: ["solution.mjs"],
    });
    expect(prompts[1]).toContain(`${path} is protected.`);
  },
);

test.for([
  [{ schema: '{"type": "objekt"}' }, /not valid JSON Schema: \/type .*"object".*but is "objekt"/],
  [{ schema: '{\n"type" "object"}' }, /not valid JSON: .*line 2/],
  [{ schema: { $ref: "other.json" } }, /other\.json/],
  [{ schema: "[]" }, /must be an object/],
  [{ schema: true, expect: "" }, /one check, but expect and schema/],
  [{ tests: " \n" }, /is empty/],
  [{ inputs: { "../x": "" } }, /cannot be a file's name/],
  [{ inputs: { "/x": "" } }, /cannot be a file's name/],
  [{ inputs: { "solution.py": "" } }, /both be called solution\.py/],
  [{ inputs: { a: "", "a/b": "" } }, /both be called a/],
  [{ inputFiles: ["absent.csv"] }, /absent\.csv does not exist/],
  [{ check: "python3 absent.py" }, /runs absent\.py, which is not under/],
  [{ task: " " }, /task: it is empty/],
  [{ task: undefined }, /task/],
])("bad usage is refused before any call: %j", async ([options, words]) => {
  const { write, prompts } = writer();
  await expect(write(options)).rejects.toMatchObject({ kind: "usage", message: expect.stringMatching(words) });
  expect(prompts).toEqual([]);
});

test.for([
  [
    Buffer.from("\ufeffa;b\r\n1;2\r\n3;4\r\n5;6\r\n", "utf16le"),
    "(42 bytes, utf-16le, with a BOM, CRLF)\n```\na;b\n1;2\n…",
  ],
  [
    Buffer.from("größe\n1\n", "latin1"),
    "(8 bytes, not UTF-8: shown here as Windows-1252, which it may not be)\n```\ngröße\n…",
  ],
  [Buffer.from(`a${"é".repeat(50_000)}`), "(100001 bytes, utf-8)\n```\naééé"],
  [Buffer.from('{"a":1,"b":2}'), '```\n{"a":1…\n```'],
  [Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 8]), "(7 bytes, binary)"],
])("a sample says how the file is saved, and is short: %#", ([bytes, words]) => {
  const sample = describeInputs([{ name: "data", path: `${folder({ data: bytes })}/data` }]);
  expect(sample).toContain(words);
  expect(sample.length).toBeLessThan(1500);
});
