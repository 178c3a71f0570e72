// Start-up against a bare node, and a repair that the first reply solves against the nearest peer.
// Usage: node bench/first-reply.js [FOLDER]    The peer is installed into FOLDER, unless it is there already.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { compare, PROGRAM, timed } from "./timing.js";

const FIXED = 'export function slug(text) {\n  return text.toLowerCase().split(/\\W+/).filter(Boolean).join("-");\n}\n';
const PROJECT = {
  "slug.mjs": 'export function slug(text) {\n  return text.toLowerCase().replace(" ", "-");\n}\n',
  "slug.prompt.md": "Turn a title into a slug.\n",
  "slug.test.mjs": `import assert from "node:assert/strict";
import test from "node:test";
import { slug } from "./slug.mjs";

test("has a dash between words", () => assert.equal(slug("Salt And Pepper"), "salt-and-pepper"));
test("has no punctuation", () => assert.equal(slug("Well, then?"), "well-then"));
`,
};

const scratch = mkdtempSync(join(tmpdir(), "bench-"));
const peerFolder = resolve(process.argv[2] ?? join(scratch, "peer"));
const peer = join(peerFolder, "node_modules/.bin/micro-agent");
if (!existsSync(peer)) {
  execFileSync("npm", ["install", "--prefix", peerFolder, "--ignore-scripts", "@builder.io/micro-agent@0.1.5"]);
}

const sent = { ours: [], theirs: [] };
const server = createServer(async (request, response) => {
  const body = await json(request);
  sent[body.model]?.push(body.messages.map(({ content }) => content).join("\n").length);
  const message = { role: "assistant", content: `\`\`\`js\n${FIXED}\`\`\`` };
  const answer = JSON.stringify({ choices: [{ index: 0, message, delta: message, finish_reason: "stop" }] });
  response.setHeader("content-type", body.stream ? "text/event-stream" : "application/json");
  response.end(body.stream ? `data: ${answer}\n\ndata: [DONE]\n\n` : answer);
}).listen(0, "127.0.0.1");
await once(server, "listening");

const url = `http://127.0.0.1:${server.address().port}`;
const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  REFLEXION_HOME: join(scratch, "home"),
  GROQ_API_KEY: "scripted",
  GROQ_BASE_URL: url,
  OPENAI_KEY: "scripted",
  OPENAI_API_ENDPOINT: `${url}/v1`,
  MODEL: "theirs",
};

async function repair(command) {
  const cwd = mkdtempSync(join(scratch, "project-"));
  for (const [name, text] of Object.entries(PROJECT)) writeFileSync(join(cwd, name), text);
  const ms = await timed([process.execPath, ...command], { cwd, env });
  if (readFileSync(join(cwd, "slug.mjs"), "utf8").trim() !== FIXED.trim())
    throw new Error(`${command[0]} did not repair it.`);
  return ms;
}

try {
  await compare("--version over a bare node", {
    ours: () => timed([process.execPath, PROGRAM, "--version"], { env }),
    theirs: () => timed([process.execPath, "-e", "0"], { env }),
    rounds: 31,
    atMost: 1.5,
  });
  const rounds = 11;
  await compare("a one-reply repair over micro-agent", {
    ours: () => repair([PROGRAM, "fix", "--model", "groq:ours", "--", "node", "--test"]),
    theirs: () => repair([peer, "slug.mjs", "-t", "node --test", "-f", "slug.test.mjs"]),
    rounds,
    atMost: 0.75,
  });
  for (const [name, sizes] of Object.entries(sent)) {
    console.log(`${name}: ${sizes.length / (rounds + 1)} call, ${Math.max(...sizes)} prompt characters`);
  }
} finally {
  server.close();
  rmSync(scratch, { recursive: true });
}
