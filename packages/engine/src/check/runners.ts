/** How a test runner's command line chooses tests. */
export interface Runner {
  program: readonly string[];
  /** Options with a value that leave tests out. */
  filters: readonly string[];
  /** Options that cannot make a failing run pass: those that stand alone, and those that take a value. */
  display: RegExp;
  displayValues: readonly string[];
  /** An argument as a path, which contains those of the tests under it. Without this, arguments are filters. */
  targetOf?(argument: string): string;
  defaultTarget?: string;
}

/** What may stand before a runner without changing what it does. */
export const LAUNCHERS = [["uv", "run"], ["poetry", "run"], ["python", "-m"], ["npx"], ["pnpm", "exec"]];

const asItIs = (argument: string) => argument;

export const RUNNERS: readonly Runner[] = [
  {
    program: ["pytest"],
    filters: ["-k", "-m", "--deselect", "--ignore", "--ignore-glob"],
    display: /^-[qvxsl]+$|^-r\w+$|^--(?:quiet|verbose|exitfirst|showlocals|no-header|ff|disable-warnings|pdb)$/,
    displayValues: ["--tb", "--color", "--maxfail", "--durations", "--capture", "--junitxml", "-n"],
    targetOf: (argument) => argument.replace(/::|\[/g, "/"),
  },
  {
    program: ["unittest"],
    filters: ["-k", "-p", "--pattern"],
    display: /^-[qvfbs]+$|^--(?:quiet|verbose|failfast|buffer|locals)$|^discover$/,
    displayValues: [],
    targetOf: (argument) => (argument === "." ? argument : argument.replace(/^\.\/|\.py$/g, "").replaceAll(".", "/")),
  },
  {
    program: ["node", "--test"],
    filters: ["--test-name-pattern", "--test-skip-pattern"],
    display: /^--no-warnings$/,
    displayValues: ["--test-reporter", "--test-concurrency"],
    targetOf: asItIs,
  },
  {
    program: ["vitest"],
    filters: ["-t", "--testNamePattern", "--exclude", "--project"],
    display: /^run$|^--(?:run|silent|color|no-color|coverage)$/,
    displayValues: ["--reporter", "--bail"],
    targetOf: asItIs,
  },
  {
    program: ["jest"],
    filters: ["-t", "--testNamePattern", "--testPathPattern"],
    display: /^-i$|^--(?:verbose|silent|bail|colors|coverage|runInBand)$/,
    displayValues: [],
    targetOf: asItIs,
  },
  {
    program: ["mocha"],
    filters: ["-g", "--grep", "-f", "--fgrep"],
    display: /^-b$|^--(?:bail|color)$/,
    displayValues: ["-R", "--reporter"],
    targetOf: asItIs,
    defaultTarget: "test",
  },
  {
    program: ["go", "test"],
    filters: ["-run", "-skip"],
    display: /^-(?:v|failfast|cover)$/,
    displayValues: ["-count"],
    // A plain folder is one package, and not those below it.
    targetOf: (argument) => (argument.endsWith("...") ? argument.slice(0, -3) : `${argument}/*.go`),
    defaultTarget: "*.go",
  },
  {
    program: ["cargo", "test"],
    filters: ["--test", "--bin", "-p", "--package", "--skip"],
    display: /^-[qv]+$|^--(?:|quiet|verbose|offline|nocapture|no-fail-fast|exact)$/,
    displayValues: ["--color"],
  },
];
