import type { OutputReader, PrintedError } from "@reflexion/core";
import { classifyBy } from "../rules.ts";
import { readAvaCounts, readAvaErrors } from "./ava.ts";
import { asV8Traces, isFromBrowser, readConsoleError } from "./browser.ts";
import { readBunCounts, readBunErrors } from "./bun.ts";
import { readEslintErrors } from "./eslint.ts";
import { isPlumbing } from "./frames.ts";
import { missingIn } from "./missing.ts";
import { readMochaCounts, readMochaErrors } from "./mocha.ts";
import { readSpecErrors } from "./node-spec.ts";
import { readNodeTestCounts, readTapErrors } from "./node-test.ts";
import { packageFault } from "./package-faults.ts";
import { missingPackage } from "./packages.ts";
import { RULES } from "./rules.ts";
import { readJestErrors, readRunnerCounts, readVitestErrors } from "./runners.ts";
import { readLoneError, readStackTraces } from "./stack.ts";
import { readViteErrors } from "./vite.ts";
import { readWarnings } from "./warnings.ts";
import { isTypeError, readLoneBuildError, readWebpackErrors } from "./webpack.ts";

export const output: OutputReader = {
  readErrors,
  readLoneError: (line) => readLoneError(line) ?? readLoneBuildError(line) ?? readConsoleError(line),
  // The harness for plain assertions prints the same line as Python's, which reads it for both.
  readCounts: (lines) => COUNTERS.flatMap((read) => read(lines)),
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,
  missingPackage,
  packageFault,
  missingIn,
  readWarnings,
  isFromCompiler: ({ type }) => /^(?:TS\d*|ESLint|BuildError)$/.test(type),
  warningVariables: { NODE_OPTIONS: "--trace-deprecation --pending-deprecation" },
};

const RUNNERS = [
  readTapErrors,
  readSpecErrors,
  readVitestErrors,
  readJestErrors,
  readMochaErrors,
  readAvaErrors,
  readBunErrors,
];
const COUNTERS = [readNodeTestCounts, readRunnerCounts, readMochaCounts, readAvaCounts, readBunCounts];

function readErrors(lines: readonly string[]): PrintedError[] {
  const reported = RUNNERS.flatMap((read) => read(lines));
  if (reported.length > 0) return reported;
  // The stack under a build's error is the bundler's own.
  const built = [...readWebpackErrors(lines), ...readViteErrors(lines), ...readEslintErrors(lines)];
  if (built.length > 0) return built.filter((error) => !isTypeError(error));
  const traces = readStackTraces(asV8Traces(withoutRecap(lines)));
  // A program dies of its last error: those before it were only logged. In a browser, the first causes the rest.
  return traces.some((error) => error.test || isFromBrowser(error)) ? traces : traces.reverse();
}

/** The spec reporter of an early Node 20 prints every failed test again, with no place. */
function withoutRecap(lines: readonly string[]): readonly string[] {
  const recap = lines.indexOf("✖ failing tests:");
  return recap > 0 && readStackTraces(lines.slice(0, recap)).length > 0 ? lines.slice(0, recap) : lines;
}
