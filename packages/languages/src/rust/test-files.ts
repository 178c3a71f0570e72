import { posix } from "node:path";
import type { CheckReader, Codebase, Collection, Node, SourceFile } from "@reflexion/core";
import { matchesInComments } from "../nodes.ts";
import { settingsDiffer, settingsIn } from "../settings.ts";
import { attributeOf, source } from "./source.ts";

const RUNNER_SETTING =
  /^(?:test\.|(?:workspace\.)?lints\.)|^[^=]*\.(?:autotests|test|doctest|harness|overflow-checks|debug-assertions|default-members)=/;

export const checks: CheckReader = {
  isTest: (path) => /(?:^|\/)(?:\w+_)?tests?\.rs$/.test(path),
  testsIn,
  keepsTestsInSource: true,
  examplesIn,
  collectedByCommand: ([program, ...args]) =>
    program === "cargo" && args.some((word) => /^(?:nex)?test$/.test(word))
      ? { globs: [], runsExamples: true }
      : undefined,
  isOfExample: ({ test }) => / \(line \d+\)/.test(test ?? ""),
  runnerSettingsFiles: /^Cargo\.toml$/,
  collectedBySettings,
  altersRunner,
};

/** Each test with its attributes, and what a module of tests holds besides: its name, helpers and constants. */
function testsIn(file: SourceFile): Node[][] {
  const items = file.text.includes("test")
    ? file.findAll(["function_item", "mod_item", "const_item", "static_item"])
    : [];
  const isForTests = ({ attributes }: Node) =>
    attributes.some((each) => source.roleOf(each) === "test" || attributeOf(each) === "cfg ( test )");
  return items
    .filter(({ lineage }) => lineage.some(isForTests))
    .map((item) => [...item.attributes, item.kind === "mod_item" ? (item.field("name") ?? item) : item]);
}

/** Each assertion of an example, with the line that opens the example and says how it is run. */
function examplesIn(file: SourceFile): string[] {
  const lines = matchesInComments(file, /\/\/[/!].*/).map((line) => line.slice(3));
  return [...lines.join("\n").matchAll(/```(.*)\n([^`]*)```/g)].flatMap(([, fence, code = ""]) =>
    (code.match(/\bassert\w*![^;]*/g) ?? []).map((assertion) => `${fence}:${assertion.replace(/\s/g, "")}`),
  );
}

function collectedBySettings(path: string, { workspace }: Codebase): Collection | undefined {
  const targets = settingsIn(workspace.read(path)).flatMap(
    (setting) => /^test\.path=["'](.*)["']/.exec(setting)?.[1] ?? [],
  );
  // A test target may be the crate's own root, whose code is the program.
  return { globs: targets.filter((target) => !/\bsrc\/(?:lib|main)\.rs$/.test(target)).map((target) => `./${target}`) };
}

function altersRunner(path: string, before: string | undefined, after: string | undefined): boolean {
  if (posix.basename(path) !== "Cargo.toml") return /(?:^|\/)\.cargo\/config(?:\.toml)?$/.test(path);
  return settingsDiffer(before, after, (setting) => RUNNER_SETTING.test(setting));
}
