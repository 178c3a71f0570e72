// How often the coder's first prompt shows the fault, over real bugs.
// Usage: node bench/first-prompt.js DATA [--prompts FOLDER] [ID…]    Run it where the bugs' own tests can run.
//
// DATA/regressions.jsonl has a line for each bug: its `id`, the `command` that fails, and a `marker`, which is text at
// the fault. The faulty project is the folder DATA/ID, or else what DATA/../releases/unpack-release makes of the line.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { median, PROGRAM, timed } from "./timing.js";

const LONGEST_PROMPT = 16_000;
const GOAL = 0.75;

const { values, positionals } = parseArgs({ options: { prompts: { type: "string" } }, allowPositionals: true });
const [data, ...ids] = positionals;
if (!data) throw new Error("Name the folder that holds regressions.jsonl.");
const manifest = resolve(data, "regressions.jsonl");
const lines = readFileSync(manifest, "utf8").trim().split("\n");
const bugs = lines.map((line) => JSON.parse(line)).filter(({ id }) => ids.length === 0 || ids.includes(id));
if (bugs.length === 0) throw new Error(`${manifest} has no such bug.`);

const scratch = mkdtempSync(join(tmpdir(), "bench-"));
const prompts = [];
const server = createServer(async (request, response) => {
  const { messages } = await json(request);
  prompts.push(messages.map(({ content }) => content).join("\n"));
  // Refusing the key ends the run at its first call.
  response.writeHead(401).end();
}).listen(0, "127.0.0.1");
await once(server, "listening");

const env = {
  ...process.env,
  REFLEXION_HOME: join(scratch, "home"),
  REFLEXION_DERIVE: "off",
  GROQ_API_KEY: "scripted",
  GROQ_BASE_URL: `http://127.0.0.1:${server.address().port}`,
};

function projectOf({ id }) {
  if (existsSync(resolve(data, id))) return resolve(data, id);
  execFileSync(resolve(data, "../releases/unpack-release"), [manifest, id, join(scratch, id), "--fixed"]);
  return join(scratch, id);
}

async function firstPrompt(bug) {
  const fix = [process.execPath, PROGRAM, "fix", "--no-vault", "--model", "groq:scripted", "--", ...bug.command];
  prompts.length = 0;
  await timed(fix, { cwd: projectOf(bug), env, expected: 4 }).catch(({ message }) => console.error(message));
  return prompts[0] ?? "";
}

try {
  if (values.prompts) mkdirSync(values.prompts, { recursive: true });
  const results = [];
  for (const bug of bugs) {
    const prompt = await firstPrompt(bug);
    const isShown = prompt.includes(bug.marker) && prompt.length <= LONGEST_PROMPT;
    results.push({ isShown, size: prompt.length });
    console.log(`${isShown ? "shown " : "missed"} ${bug.id} (${prompt.length} characters)`);
    if (values.prompts) writeFileSync(join(values.prompts, `${bug.id}.txt`), prompt);
  }
  const shown = results.filter(({ isShown }) => isShown).length;
  const size = median(results.map((result) => result.size));
  console.log(`${shown} of ${bugs.length} first prompts show the fault; the median has ${size} characters`);
  if (shown < GOAL * bugs.length) process.exitCode = 1;
} finally {
  server.close();
  rmSync(scratch, { recursive: true });
}
