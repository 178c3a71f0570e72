// How a batch grows with its size, and with its workers. The model is scripted, so this measures only the machinery.
// It needs python3, bubblewrap and redis-server. --quick shows that it works, at sizes too small to judge by.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM, timed } from "./timing.js";

const isQuick = process.argv.includes("--quick");
const [FEW, MANY, DISTINCT, SLOW_MS] = isQuick ? [2, 6, 4, 500] : [20, 200, 12, 8000];
const MODEL = ["--model", "openai:scripted"];

const CHECK = "from app import answer\n\nassert answer() == 4\n";
const SHARED = {
  broken: "from fractions import gcd\n\n\ndef answer():\n    return gcd(12, 8)\n",
  fixed: "from math import gcd\n\n\ndef answer():\n    return gcd(12, 8)\n",
};
/** A failed assertion says nothing about another project, so each of these needs the model. */
const OWN = { broken: "def answer():\n    return 3\n", fixed: "def answer():\n    return 2 + 2\n" };

const root = mkdtempSync(join(tmpdir(), "bench-"));
const newFolder = () => mkdtempSync(join(root, "x"));
const children = [];
const model = { calls: 0, code: "", delayMs: 0 };
const server = await listening(createServer(answer));

try {
  const [few, many] = [await sharedFailure(FEW), await sharedFailure(MANY)];
  report(`model calls for ${MANY} projects`, many.calls, { atMost: 1 });
  report(`time, ${MANY} against ${FEW}`, many.ms / few.ms, { atMost: MANY / FEW });
  report(`peak memory, ${MANY} against ${FEW}`, many.peakKib / few.peakKib, { atMost: 1.5 });
  report("speed, four workers against one", (await withWorkers(1)) / (await withWorkers(4)), { atLeast: 3 });
} finally {
  for (const child of children) child.kill("SIGKILL");
  server.close();
  rmSync(root, { recursive: true, force: true });
}

async function sharedFailure(count) {
  Object.assign(model, { calls: 0, code: SHARED.fixed, delayMs: 0 });
  const peakFile = join(newFolder(), "peak");
  const onExit = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`;
  const node = [process.execPath, "--import", `data:text/javascript,${encodeURIComponent(onExit)}`];
  const ms = await timed([...node, PROGRAM, "batch", jobFile(count, SHARED.broken), ...MODEL], machine());
  const peakKib = Number(readFileSync(peakFile, "utf8"));
  console.log(`${count} projects: ${seconds(ms)}, ${Math.round(peakKib / 1024)} MiB, model calls: ${model.calls}`);
  return { ms, peakKib, calls: model.calls };
}

async function withWorkers(count) {
  Object.assign(model, { calls: 0, code: OWN.fixed, delayMs: SLOW_MS });
  const port = await freePort();
  await started(["redis-server", "--bind", "127.0.0.1", "--port", String(port), "--save", ""], "Ready to accept");
  const queue = ["--queue", `redis://127.0.0.1:${port}`];
  const worker = [process.execPath, PROGRAM, "worker", ...queue, ...MODEL, "--json"];
  await Promise.all(Array.from({ length: count }, () => started(worker, '"ready"')));
  const ms = await timed([process.execPath, PROGRAM, "batch", jobFile(DISTINCT, OWN.broken), ...queue], machine());
  if (model.calls !== DISTINCT) throw new Error(`${DISTINCT} distinct failures took ${model.calls} model calls.`);
  console.log(`${DISTINCT} distinct failures, a model of ${seconds(SLOW_MS)}, workers: ${count}: ${seconds(ms)}`);
  return ms;
}

function jobFile(count, code) {
  const folder = newFolder();
  const lines = Array.from({ length: count }, (_, number) => {
    const directory = join(folder, `project-${number}`);
    mkdirSync(directory);
    writeFileSync(join(directory, "app.py"), `# Project ${number}\n${code}`);
    writeFileSync(join(directory, "test_app.py"), CHECK);
    return JSON.stringify({ directory, command: ["python3", "test_app.py"] });
  });
  writeFileSync(join(folder, "jobs.jsonl"), lines.join("\n"));
  return join(folder, "jobs.jsonl");
}

/** Each has an empty vault of its own. */
function machine() {
  const { PATH, HOME } = process.env;
  const OPENAI_BASE_URL = `http://127.0.0.1:${server.address().port}/v1`;
  return { cwd: root, env: { PATH, HOME, OPENAI_BASE_URL, REFLEXION_HOME: newFolder(), REFLEXION_STARTERS: "off" } };
}

async function answer(request, response) {
  const heading = /# Project \d+/.exec(await text(request))?.[0];
  model.calls++;
  await sleep(model.delayMs);
  const content = `It gave the wrong answer.\n\napp.py\n\`\`\`\n${heading}\n${model.code}\`\`\``;
  const choices = [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }];
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ id: "scripted", object: "chat.completion", choices }));
}

async function started([program, ...args], readyText) {
  const child = spawn(program, args, { ...machine(), stdio: ["ignore", "pipe", "ignore"] });
  children.push(child);
  for await (const line of createInterface(child.stdout)) if (line.includes(readyText)) return child.stdout.resume();
  throw new Error(`${[program, ...args].join(" ")} did not start.`);
}

async function listening(listener) {
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return listener;
}

async function freePort() {
  const listener = await listening(createServer());
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

function report(name, value, { atMost, atLeast }) {
  const goal = atMost ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(`${name}: ${Number(value.toFixed(2))} (the goal is ${goal})`);
  if (!isQuick && (value > atMost || value < atLeast)) process.exitCode = 1;
}

function seconds(ms) {
  return `${(ms / 1000).toFixed(1)} s`;
}
