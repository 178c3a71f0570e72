import type { PrintedError, TestCounts } from "@reflexion/core";
import { countsOf } from "../counts.ts";
import { indentOf, takeWhile } from "../lines.ts";
import { readFrames } from "./frames.ts";
import { readStackTraces, withImporter } from "./stack.ts";

/** node:test reports a file that declared no test, or crashed first, as one test named by its path. */
const FILE_PASSED = /^(?:ok \d+ - |✔ )((?:\/.*|\S+)\.[cm]?[jt]sx?)(?: \([\d.]+ms\))?$/;
export const FILE_FAILED = /^(?:not ok \d+ - |✖ )(?:\/.*|\S+)\.[cm]?[jt]sx?(?: \([\d.]+ms\))?$/;
const TOTAL = /^[#ℹ] (pass|fail|cancelled|skipped|todo) (\d+)$/;

/** The summary of the TAP reporter (`# pass 2`) or the spec reporter (`ℹ pass 2`). Several runs add up. */
export function readNodeTestCounts(lines: readonly string[]): TestCounts[] {
  const totals = new Map<string, number>();
  for (const line of lines) {
    const [, name, count] = TOTAL.exec(line) ?? [];
    if (name) totals.set(name, (totals.get(name) ?? 0) + Number(count));
  }
  if (!totals.has("pass") || !totals.has("fail")) return [];
  const total = (name: string) => totals.get(name) ?? 0;
  // The spec reporter names each failure twice.
  const failedFiles = new Set(lines.filter((line) => FILE_FAILED.test(line))).size;
  // A file also fails when its tests pass and something that they started throws later.
  const failedLate = lines.some((line) => line.includes("asynchronous activity after the test ended"));
  const scriptFiles = lines.flatMap((line) => FILE_PASSED.exec(line)?.[1] ?? []);
  const counts = countsOf({
    passed: Math.max(0, total("pass") - scriptFiles.length),
    failed: Math.max(0, total("fail") + total("cancelled") - failedFiles),
    skipped: total("skipped") + total("todo"),
    unloaded: failedLate ? 0 : failedFiles,
    scripts: scriptFiles.length,
    scriptFiles,
  });
  return [counts];
}

/** Failures in TAP, which is what node:test prints into a pipe. */
export function readTapErrors(lines: readonly string[]): PrintedError[] {
  const errors: PrintedError[] = [];
  let comments: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith("# ")) comments.push(line.slice(2).replace(/\\([\\#])/g, "$1"));
    const [, status, test = ""] = /^\s*(ok|not ok) \d+ - (.*)$/.exec(line) ?? [];
    if (!status) continue;
    if (status === "not ok" && !/ # TODO\b/.test(test)) {
      // A file that crashed left its error in the comments before its result.
      const crashes = FILE_FAILED.test(line) ? readStackTraces(comments) : [];
      const found = crashes.length > 0 ? crashes.slice(-1) : readFailedTest(lines, index, test);
      errors.push(...found.map((error) => (FILE_FAILED.test(line) ? { ...error, unloaded: test } : error)));
    }
    comments = [];
  }
  return errors;
}

function readFailedTest(lines: readonly string[], index: number, test: string): PrintedError[] {
  const indent = indentOf(lines[index] ?? "") + 2;
  const block = takeWhile(lines, index + 1, (line) => indentOf(line) >= indent || line.trim() === "", 400);
  const fields = readFields(block.map((line) => line.slice(indent)));
  if (/^(?:subtestsFailed|cancelledByParent)$/.test(fields.get("failureType") ?? "")) return [];
  const stack = fields.get("stack") ?? fields.get("location") ?? "";
  const error = {
    type: fields.get("name") ?? "Error",
    message: fields.get("error") ?? "",
    frames: readFrames(stack.split("\n")),
    test,
    output: [lines[index], ...block].join("\n"),
  };
  return [withImporter(error)];
}

/** The top-level scalars of a result's YAML block. Node writes it by hand, and a YAML parser rejects some of it. */
function readFields(block: readonly string[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const [index, line] of block.entries()) {
    const [, name, value = ""] = /^(\w+): (.*)$/.exec(line) ?? [];
    if (!name) continue;
    const nested = takeWhile(block, index + 1, (next) => !/^\S/.test(next)).map((next) => next.slice(2));
    fields.set(name, value === "|-" ? nested.join("\n").trim() : value.replace(/^(['"`])(.*)\1$/, "$2"));
  }
  return fields;
}
