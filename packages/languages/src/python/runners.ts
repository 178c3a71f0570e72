import { posix } from "node:path";
import type { Runner } from "@reflexion/core";
import { withoutLaunchers } from "../launchers.ts";

export const RUNNERS: readonly Runner[] = [
  {
    program: ["pytest"],
    filters: ["-k", "-m", "--deselect", "--ignore", "--ignore-glob"],
    display: /^-[qvxsl]+$|^-r\w+$|^--(?:quiet|verbose|exitfirst|showlocals|no-header|ff|disable-warnings|pdb)$/,
    displayValues: ["--tb", "--color", "--maxfail", "--durations", "--capture", "--junitxml", "-n"],
    targetOf: (argument) => argument.replace(/::|\[/g, "/"),
    only: (tests) => byName(tests, (names) => ["-k", names.join(" or ")]),
  },
  {
    program: ["unittest"],
    filters: ["-k", "-p", "--pattern"],
    display: /^-[qvfbs]+$|^--(?:quiet|verbose|failfast|buffer|locals)$|^discover$/,
    displayValues: [],
    targetOf: (argument) => (argument === "." ? argument : argument.replace(/^\.\/|\.py$/g, "").replaceAll(".", "/")),
    only: (tests) => byName(tests, (names) => names.flatMap((name) => ["-k", name])),
  },
];

export function unwrap(words: readonly string[]): readonly string[] {
  const [program = "", ...args] = withoutLaunchers(words, [
    ["uv", "run"],
    ["poetry", "run"],
  ]);
  const name = /^(python|pytest)[\d.]*$/.exec(posix.basename(program))?.[1] ?? program;
  const rest = name === "python" ? args.filter((word, index) => index > 0 || !/^-[Bu]$/.test(word)) : args;
  return withoutLaunchers([name, ...rest], [["python", "-m"]]);
}

/** A test is reported with its class and its parameters, and is chosen by its function's name. */
function byName(tests: readonly string[], argumentsFor: (names: string[]) => string[]): string[] | undefined {
  const names = tests.map((test) => /(?:^|[.:])(test\w*)(?:$|[[ ])/.exec(test)?.[1] ?? "");
  return names.includes("") ? undefined : argumentsFor([...new Set(names)]);
}
