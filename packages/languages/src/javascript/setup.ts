import type { Setup } from "@reflexion/core";

const HARNESS = ".reflexion/assertions.mjs";

/** The summary is printed only once the file has loaded and the event loop has drained without a fault. */
const HARNESS_SOURCE = `import assert from "node:assert";
import { pathToFileURL } from "node:url";

// Node's own only prints, and lets the process succeed.
console.assert = (holds, ...message) => assert.ok(holds, message.join(" ") || "console.assert failed");

await import(pathToFileURL(process.argv[2]));
process.once("beforeExit", () => console.log("\\nassertions: 1 passed, 0 failed"));
`;

/** How to run a test file with `node`, which is a command and perhaps the files that it loads first. */
export function testSetupWith(node: Setup, path: string, text: string): Setup {
  if (/["']vitest["']/.test(text)) return { command: ["vitest", "run", path], files: {} };
  if (/["']node:test["']/.test(text))
    return { ...node, command: [...node.command, "--test", "--test-reporter=tap", path] };
  return { command: [...node.command, HARNESS, path], files: { ...node.files, [HARNESS]: HARNESS_SOURCE } };
}

export function generatedTests(program: string, assertions: string): { path: string; text: string } {
  const lines = [
    'import assert from "node:assert/strict";',
    `import * as solution from ${JSON.stringify(`./${program}`)};`,
    "Object.assign(globalThis, solution);",
    `\n${assertions}\n`,
  ];
  return { path: program.replace(/\.\w+$/, program.endsWith("ts") ? ".test.ts" : ".test.mjs"), text: lines.join("\n") };
}
