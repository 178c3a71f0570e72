import type { PrintedError, TestCounts } from "@reflexion/core";
import { countsOf, tally } from "../counts.ts";
import { countMatching, dedented } from "../lines.ts";
import { frameAt } from "./frames.ts";
import { readLoneError, readStackTraces } from "./stack.ts";

const RULE = "  ─";
const TOTAL = /^ {2}\d+ (?:(?:tests?|hooks?) (?:passed|failed|skipped|todo)|known failures?|uncaught exceptions?)$/;
const FAILED = /^ {2}✘ \[fail\]: (.+)$/;
const UNCAUGHT = /^ {2}Uncaught exception in (\S+)$/;
const PLACE = /^(\S+\.[cm]?[jt]sx?):(\d+)$/;

export function readAvaCounts(lines: readonly string[]): TestCounts[] {
  const totals = lines.includes(RULE) ? lines.filter((line) => TOTAL.test(line)) : [];
  if (totals.length === 0) return [];
  const count = tally(totals.map((line) => line.replace(/ (?:tests?|hooks?)/, "")));
  // Once a test has failed, the summary leaves out those that passed.
  const passed = count("passed") || countMatching(lines, /^ {2}✔ (?!\[expected fail\])/);
  const unloaded = countMatching(lines, /^ {2}✘ (?:No tests found in |\S+ exited with a non-zero exit code)/);
  return [countsOf({ passed, failed: count("failed"), skipped: count("skipped", "todo", "known"), unloaded })];
}

export function readAvaErrors(lines: readonly string[]): PrintedError[] {
  return [...readUncaught(lines), ...readFailedTests(lines)];
}

function readUncaught(lines: readonly string[]): PrintedError[] {
  return lines.flatMap((line, index) => {
    const [, unloaded] = UNCAUGHT.exec(line) ?? [];
    if (!unloaded) return [];
    const rest = lines.slice(index + 1, index + 60);
    const end = rest.findIndex((next) => /^ {2}[✔✘─]/.test(next) || UNCAUGHT.test(next));
    const body = rest.slice(0, end < 0 ? undefined : end);
    return { ...readBody(body), test: null, unloaded, output: [line, ...body].join("\n").trimEnd() };
  });
}

/** After the rule, each failed test has a report under its bare title. In the list above, its error may follow that. */
function readFailedTests(lines: readonly string[]): PrintedError[] {
  const start = lines.indexOf(RULE);
  const listed = lines
    .slice(0, Math.max(0, start))
    .flatMap((line) => FAILED.exec(line)?.[1] ?? [])
    .slice(0, 500);
  const end = lines.indexOf(RULE, start + 1);
  const reports: { test: string; body: string[] }[] = [];
  for (const line of listed.length > 0 ? lines.slice(start + 1, end < 0 ? undefined : end) : []) {
    const next = listed[reports.length];
    const isTitle = /^ {2}\S/.test(line) && `${next} `.startsWith(`${line.slice(2)} `) && next !== undefined;
    if (isTitle) reports.push({ test: line.slice(2), body: [] });
    else reports.at(-1)?.body.push(line);
  }
  return reports.map(({ test, body }) => {
    const output = [`  ✘ [fail]: ${test}`, RULE, `  ${test}`, ...body].join("\n").trimEnd();
    return { ...readBody(body), test, output };
  });
}

function readBody(body: readonly string[]): Pick<PrintedError, "type" | "message" | "frames"> {
  const [traced] = readStackTraces(body);
  if (traced) return traced;
  const text = dedented(body);
  const [, file, line] = text.map((next) => PLACE.exec(next)).find(Boolean) ?? [];
  const frames = file ? [frameAt(file, Number(line))] : [];
  const said = text.filter((next) => next !== "" && !PLACE.test(next) && !/^\s*\d+:(?: |$)/.test(next));
  return { ...(said.map(readLoneError).find(Boolean) ?? { type: "AssertionError", message: said.join("\n") }), frames };
}
