// Tries the shipped lessons on a starter's examples, through the built library.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { open } from "../../dist/library.js";
import { environment } from "./environments.js";
import { inProject } from "./execute.js";
import { replays, workspaceOf } from "./internals.js";
import { failureOf, proveFix } from "./lesson.js";

/** Throws unless the example's error recalls this starter and no other. */
export async function tryRecall(starter, reflexion) {
  const { output } = await failureOf(starter, starter.examples[0].broken);
  const ids = (await reflexion.recall(output)).matches.map(({ id }) => id);
  if (ids.length !== 1 || ids[0] !== starter.id)
    throw new Error(`its error recalls [${ids}], and not this starter alone`);
}

/** The lessons that have a rewrite, as the rewriter takes them. */
export function precedentsOf(lessons) {
  const replayed = lessons.filter(({ rewrite }) => rewrite);
  return replayed.map(({ id, rewrite, output, failure }) => ({ id, rewrite, failure: { ...failure, output } }));
}

/**
 * Throws if any starter offers an edit for a counter-example, or for an example that is advice only.
 * That this check would refuse the edit is no defence: a user's check may be weaker.
 */
export async function tryCounterExamples(starter, precedents) {
  for (const files of leftAlone(starter)) {
    const failure = await failureOf(starter, files);
    const lessons = precedents.map((each) => ({ ...each, near: each.failure.fingerprint !== failure.fingerprint }));
    const [replay] = replays(lessons, failure, workspaceOf(files));
    if (replay) throw new Error(`${replay.lessonId} fires where nothing should:\n${Object.values(replay.changes)[0]}`);
  }
}

/** Throws if, on the library's own word, `fix` would write what the starter takes care not to. */
export async function tryLibrarysWord(starter) {
  for (const files of leftAlone(starter)) {
    const { outcome, steps, diff } = await fixing(starter, files, (result) => result);
    if (outcome === "solved" && steps.some(({ source }) => source === "library")) {
      throw new Error(`the library's word is written where nothing should be:\n${diff}`);
    }
  }
}

function leftAlone({ isReplayed, examples, counterExamples }) {
  return [...counterExamples, ...(isReplayed ? [] : examples.map(({ broken }) => broken))];
}

/** Throws unless `fix` with no model mends each example and keeps its behaviour. Gives the outcomes. */
export async function tryReplay(starter) {
  const outcomes = [];
  for (const example of starter.examples) {
    const { outcome, files } = await mended(starter, example.broken);
    const lines = Object.values(files).flatMap((text) => text.split("\n"));
    const lost = example.staying.find((line) => !lines.includes(line));
    if (lost) throw new Error(`its replay changed this line: ${lost}`);
    await proveFix(starter, example, files);
    outcomes.push(outcome);
  }
  return outcomes;
}

function mended(starter, broken) {
  return fixing(starter, broken, ({ outcome, reason, diff }, directory) => {
    if (outcome !== "solved" && outcome !== "suggested") {
      throw new Error(`it does not replay on this. ${reason}\n${Object.values(broken)[0]}`);
    }
    execFileSync("git", ["apply"], { cwd: directory, input: diff });
    const files = Object.keys(broken).map((path) => [path, readFileSync(join(directory, path), "utf8")]);
    return { outcome, files: Object.fromEntries(files) };
  });
}

/** The library runs commands with this process's PATH, so the caller sets that to the starter's environment. */
async function fixing({ command, failsOn }, broken, inspect) {
  return inProject(broken, await environment(failsOn), async (directory) => {
    const reflexion = await open({ home: join(dirname(directory), "home"), model: "none" });
    const options = { directory, command, dryRun: true, sandbox: "process", confirm: false, timeout: 300 };
    return inspect(await reflexion.fix(options).finally(() => reflexion.close()), directory);
  });
}
