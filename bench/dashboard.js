// How long the dashboard's requests take with 100,000 lessons and 10,000 runs, against a hundredth of each.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fillVault, word } from "./fill-vault.js";
import { compare, PROGRAM } from "./timing.js";

const TOKEN = "only-for-this-benchmark";

/** As the page sends them. Each must find something in both vaults. */
const REQUESTS = {
  "the list of lessons": "/lessons",
  "lessons by language, category and project": "/lessons?language=python&category=import&project=project-3",
  "the lessons that await review": "/lessons?trust=unreviewed&countUpTo=1000",
  "a search for one lesson": `/lessons?q=${word("first 7")}&countUpTo=1000`,
  "a search that a third of the lessons match": "/lessons?q=ImportError&countUpTo=1000",
  "the list of failures": "/failures",
  "open failures in a project": "/failures?status=open&project=project-4",
  "a search of the failures": "/failures?q=ImportError&countUpTo=1000",
  "the list of runs": "/runs",
  "the filters' menus": "/filters",
};

const folder = mkdtempSync(join(tmpdir(), "bench-"));
const servers = [];
try {
  const large = await serve("large", { lessons: 100_000, runs: 10_000 });
  const small = await serve("small", { lessons: 1000, runs: 100 });
  for (const [name, path] of Object.entries(REQUESTS)) {
    await compare(name, {
      ours: () => timedGet(large, path),
      theirs: () => timedGet(small, path),
      rounds: 41,
      atMost: 3,
    });
  }
} finally {
  for (const server of servers) server.kill();
  rmSync(folder, { recursive: true });
}

async function serve(name, size) {
  const home = join(folder, name);
  mkdirSync(home);
  fillVault(home, size);
  const env = { ...process.env, REFLEXION_HOME: home, REFLEXION_TOKEN: TOKEN, REFLEXION_STARTERS: "off" };
  const args = [PROGRAM, "dashboard", "--port", "0", "--no-open"];
  const server = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  servers.push(server);
  const [url] = await once(createInterface(server.stdout), "line");
  return new URL(url).origin;
}

async function timedGet(origin, path) {
  const startedAt = performance.now();
  const response = await fetch(`${origin}/api${path}`, { headers: { authorization: `Bearer ${TOKEN}` } });
  const text = await response.text();
  const took = performance.now() - startedAt;
  if (!response.ok || JSON.parse(text).total === 0) throw new Error(`${path} answered ${text}`);
  return took;
}
