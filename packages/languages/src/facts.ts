import type { Changes, Failure, LanguageName } from "@reflexion/core";
import javascriptProbe from "./javascript/facts.cjs?raw";
import pythonProbe from "./python/facts.py?raw";

/** Code that the interpreter loads before the check, to report the values at and before one failure. */
export interface FactsProbe {
  files: Changes;
  env(root: string): Record<string, string>;
  /** The report in a check's output, or an empty string if the failure did not happen again. */
  read(output: string): string;
}

const FOLDER = ".reflexion/facts";

const PROBES: Partial<Record<LanguageName, Pick<FactsProbe, "files" | "env">>> = {
  python: {
    files: { [`${FOLDER}/sitecustomize.py`]: pythonProbe },
    env: (root) => ({ PYTHONPATH: `${root}/${FOLDER}` }),
  },
  javascript: {
    files: { [`${FOLDER}/probe.cjs`]: javascriptProbe },
    env: (root) => ({ NODE_OPTIONS: `--require ${JSON.stringify(`${root}/${FOLDER}/probe.cjs`)}` }),
  },
};

/** Base64 on one line, so that the report comes through whatever a test runner does to its tests' output. */
const REPORT = /reflexion-facts:([A-Za-z\d+/=]+)/;

/** Undefined where there is nothing to watch: a language with no probe, or code that never ran. */
export function factsProbe({ language, category, file, line }: Failure): FactsProbe | undefined {
  const probe = language && PROBES[language];
  if (!probe || !file || category === "syntax" || category === "import") return undefined;
  return {
    files: { ...probe.files, [`${FOLDER}/place.json`]: JSON.stringify({ file, line }) },
    env: probe.env,
    read: (output) => Buffer.from(REPORT.exec(output)?.[1] ?? "", "base64").toString(),
  };
}
