import { join } from "node:path";
import type { Runner } from "@reflexion/core";
import { textOf } from "@reflexion/files";
import { plainWords, withoutLaunchers } from "../launchers.ts";
import { manifestOf } from "./test-files.ts";

export const RUNNERS: readonly Runner[] = [
  {
    program: ["node", "--test"],
    filters: ["--test-name-pattern", "--test-skip-pattern"],
    display: /^--no-warnings$/,
    displayValues: ["--test-reporter", "--test-concurrency"],
    targetOf: (argument) => argument,
    only: (tests) => [`--test-name-pattern=${patternOf(tests)}`],
    optionsComeFirst: true,
  },
  {
    program: ["vitest"],
    filters: ["-t", "--testNamePattern", "--exclude", "--project"],
    display: /^run$|^--(?:run|silent|color|no-color|coverage)$/,
    displayValues: ["--reporter", "--bail"],
    targetOf: (argument) => argument,
    only: (tests) => ["-t", patternOf(tests)],
  },
  {
    program: ["jest"],
    filters: ["-t", "--testNamePattern", "--testPathPattern"],
    display: /^-i$|^--(?:verbose|silent|bail|colors|coverage|runInBand)$/,
    displayValues: [],
    targetOf: (argument) => argument,
    only: (tests) => ["-t", patternOf(tests)],
  },
  {
    program: ["mocha"],
    filters: ["-g", "--grep", "-f", "--fgrep"],
    display: /^-b$|^--(?:bail|color)$/,
    displayValues: ["-R", "--reporter"],
    targetOf: (argument) => argument,
    defaultTarget: "test",
    only: (tests) => ["--grep", patternOf(tests)],
  },
];

export function unwrap(words: readonly string[], folder: string): readonly string[] {
  const real = withoutLaunchers(scriptWords(words, folder) ?? words, [["npx"], ["pnpm", "exec"]]);
  return real.map((word, index) => (index === 0 ? word.replace(/^(?:.*\/)?node_modules\/\.bin\//, "") : word));
}

function scriptWords([manager = "", ...args]: readonly string[], folder: string): string[] | undefined {
  if (!["npm", "pnpm", "yarn"].includes(manager)) return undefined;
  const [name = "", ...extra] = args.filter((word, index) => word !== "--" && !(index === 0 && word === "run"));
  const script = manifestOf(textOf(join(folder, "package.json")))?.scripts?.[name];
  const words = typeof script === "string" ? plainWords(script) : undefined;
  return words && [...words, ...extra];
}

/** A test is reported under its suites, which each runner joins in its own way, so it is chosen by its own title. */
function patternOf(tests: readonly string[]): string {
  const titles = new Set(tests.map((test) => test.split(/ [>›] /).at(-1) ?? test));
  return [...titles].map((title) => title.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
}
