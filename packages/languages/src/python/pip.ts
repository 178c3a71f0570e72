import { anyOf, type PrintedError } from "@reflexion/core";
import { indentOf } from "../lines.ts";
import { readTracebacks } from "./traceback.ts";

const OUTPUT_STARTS = /^\s*(?:╰─> \[\d+ lines of output\]|Complete output (?:\(\d+ lines\)|from command .*):)$/;
const OUTPUT_ENDS = /^\s*\[end of output\]$/;
const BUILT = /(?:Building wheel for|Failed building wheel for|Running setup\.py install for|^Collecting) (\w[\w.-]*)/;

/** The most telling first: a compiler's own words, then those of the build that called it. */
const CAUSES = [
  /\b(?:fatal )?error: (?!command |subprocess-|metadata-|legacy-)(.+)/i,
  /^error in (\S+ setup command: .+)/,
  /^error: (.+)/,
];
const UNMET = anyOf(
  /Could not find a version that satisfies .*|No matching distribution found .*/,
  /Cannot install .*|Package '.*' requires a different Python.*/,
);
const REFUSAL = new RegExp(`^\\s*(?:ERROR: (${UNMET.source})|error: (externally-managed-environment))$`);

/** pip says only that a build failed. The error is the one in the build's own output, which pip indents. */
export function readPipBuildErrors(lines: readonly string[]): PrintedError[] {
  const first = lines.findIndex((line) => OUTPUT_STARTS.test(line));
  // Before pip 22 a rule of dashes ended it.
  const isOld = lines[first]?.includes("Complete output");
  const end = lines.findIndex(
    (line, index) => OUTPUT_ENDS.test(line) || (isOld && index > first && /^\s*-{40}$/.test(line)),
  );
  const start = lines.slice(0, end < 0 ? undefined : end).findLastIndex((line) => OUTPUT_STARTS.test(line));
  if (start < 0 && end < 0) return [];
  const shown = lines.slice(start + 1, end < 0 ? undefined : end);
  const margin = indentOf(lines[end] ?? shown.find(Boolean) ?? "");
  const inner = shown.map((line) => line.slice(Math.min(margin, indentOf(line))));
  const [error = buildError(inner)] = readTracebacks(inner);
  if (!error) return [];
  const named = (line: string) => BUILT.exec(line.trim())?.[1];
  const name =
    lines
      .slice(0, start + 1)
      .map(named)
      .findLast(Boolean) ?? lines.map(named).find(Boolean);
  const suggestion =
    `This stopped pip from building ${name ?? "a package"} from its source. ` +
    "Ask for a release of it that has a wheel for this Python, which is most often a newer one, or install what its build needs.";
  return [error.frames.some(({ own }) => own) ? error : { ...error, suggestion }];
}

function buildError(inner: readonly string[]): PrintedError | undefined {
  const message = CAUSES.map((cause) => inner.map((line) => cause.exec(line)?.[1]).find(Boolean)).find(Boolean);
  if (!message) return undefined;
  const at = inner.findIndex((line) => line.includes(message));
  const shown = [...inner.slice(Math.max(0, at - 20), at + 20), "[end of output]"];
  return { type: "PipError", message, frames: [], test: null, output: shown.join("\n") };
}

/** What pip says when it builds nothing. */
export function readPipRefusals(lines: readonly string[]): PrintedError[] {
  const line = lines.find((text) => REFUSAL.test(text));
  const message = REFUSAL.exec(line ?? "")
    ?.slice(1)
    .find(Boolean);
  return line && message ? [{ type: "PipError", message, frames: [], test: null, output: line }] : [];
}
