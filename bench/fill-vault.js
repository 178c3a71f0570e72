// Fills a vault for the benchmarks. Lessons go in through `vault import`; runs and failures are written as rows, since
// ten thousand real runs would take hours.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { PROGRAM } from "./timing.js";

const PROJECTS = 20;
const HALF_AN_HOUR_MS = 30 * 60 * 1000;

const ERRORS = [
  (a, b) => `ImportError: cannot import name '${a}' from '${b}'`,
  (a, b) => `AttributeError: module '${a}' has no attribute '${b}'`,
  (a, b) => `ValueError: the ${a} of a table must be set before its ${b} is read`,
];

/** A word that is the same for the same seed. */
export function word(seed) {
  return hash(seed)
    .slice(0, 9)
    .replace(/\d/g, (digit) => "ghijklmnop"[digit]);
}

/** The error text of lesson `n`. Of every three, the last is known by its wording and the others by their names. */
export function errorText(n) {
  const message = ERRORS[n % ERRORS.length](word(`first ${n}`), word(`second ${n}`));
  return `Traceback (most recent call last):\n  File "/srv/app/main.py", line 3, in <module>\n    start()\n${message}\n`;
}

export function fillVault(home, { lessons, runs }) {
  const lines = Array.from({ length: lessons }, (_, n) =>
    JSON.stringify({ output: errorText(n), advice: `Use ${word(n)} in its place.`, project: projectOf(n) }),
  );
  const env = { ...process.env, REFLEXION_HOME: home, REFLEXION_STARTERS: "off" };
  execFileSync(process.execPath, [PROGRAM, "vault", "import", "-"], { env, input: lines.join("\n") });

  const database = new Sqlite(join(home, "vault.db"));
  const failures = database.prepare("select failure from lessons limit ?").pluck().all(runs);
  database.transaction(() => {
    for (let n = 0; n < runs; n++) addRun(database, n, Date.now() - (runs - n) * HALF_AN_HOUR_MS, failures[n]);
  })();
  database.close();
}

function addRun(database, n, at, failureJson) {
  const insert = (table, row) => {
    const columns = Object.keys(row);
    database.prepare(`insert into ${table} (${columns}) values (${columns.map((name) => `@${name}`)})`).run(row);
  };
  const id = hash(`run ${n}`).slice(0, 10);
  const project = { ...projectOf(n), root: "/srv/app" };
  const isSolved = n % 4 > 0;
  const outcome = isSolved ? "solved" : "exhausted";
  const { fingerprint, language, category = "unknown", type, message } = JSON.parse(failureJson ?? "{}");
  insert("runs", {
    ...{ id, project_id: project.id, kind: "fix", title: "pytest", started_at: at, duration_ms: 2000, category },
    ...{ outcome, solved_by: isSolved ? "model" : null, attempts: 1 + (n % 3), model_calls: 1 + (n % 3) },
    process: JSON.stringify({ host: "bench", pid: 1, started: "" }),
  });
  const budget = { attempts: 4, tokens: null, costUsd: null };
  const job = { kind: "fix", goal: "Make pytest pass.", command: ["pytest"], hint: null, project, budget };
  const journal = [
    { type: "started", id, job, isolation: "process" },
    { type: "finished", outcome, reason: "", hint: null },
  ];
  for (const [position, event] of journal.entries())
    insert("events", { run_id: id, position, at, event: JSON.stringify(event) });
  if (!fingerprint) return;

  const status = isSolved ? "fixed" : "open";
  insert("failures", {
    ...{ id: n + 1, recency: n + 1, fingerprint, scope: "", language, category, status, count: 1 },
    ...{ first_seen: at, last_seen: at, words: `${type} ${message}`, failure: failureJson },
  });
  insert("sightings", { failure_id: n + 1, project_id: project.id, run_id: id, seen_at: at, status });
}

function projectOf(n) {
  return { id: hash(`project ${n % PROJECTS}`).slice(0, 16), name: `project-${n % PROJECTS}` };
}

function hash(seed) {
  return createHash("sha256").update(String(seed)).digest("hex");
}
