import type { Changes, Failure } from "@reflexion/core";
import { languages } from "./all.ts";

/** Code that the interpreter loads before the check, to report the values at and before one failure. */
export interface FactsProbe {
  files: Changes;
  env(root: string): Record<string, string>;
  /** The report in a check's output, or an empty string if the failure did not happen again. */
  read(output: string): string;
}

const FOLDER = ".reflexion/facts";

/** Base64 on one line, so that the report comes through whatever a test runner does to its tests' output. */
const REPORT = /reflexion-facts:([A-Za-z\d+/=]+)/;

/** Undefined where there is nothing to watch: a language with no probe, or code that never ran. */
export function factsProbe({ language, category, file, line }: Failure): FactsProbe | undefined {
  const probe = languages.find(({ name }) => name === language)?.factsProbe?.(FOLDER);
  if (!probe || !file || category === "syntax" || category === "import") return undefined;
  return {
    files: { ...probe.files, [`${FOLDER}/place.json`]: JSON.stringify({ file, line }) },
    env: probe.env,
    read: (output) => ifTelling(Buffer.from(REPORT.exec(output)?.[1] ?? "", "base64").toString()),
  };
}

/** Places with no values only repeat the stack. */
function ifTelling(report: string): string {
  return report.split("\n").every((line) => line.startsWith("At ")) ? "" : report;
}
