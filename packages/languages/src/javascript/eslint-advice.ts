import { dirname, join, posix } from "node:path";
import type { Adviser, Consultation, PlacedFailure, ToolFix } from "@reflexion/core";
import { foldersUp, isExecutable } from "@reflexion/files";
import { objectsIn } from "../advice.ts";
import formatter from "./eslint-formatter.cjs?raw";

type Change = { start: number; end: number; text: string };

interface Problem {
  file: string;
  rule: string | null;
  message: string;
  line: number;
  column: number;
  fix: Change;
  suggestions: (Change & { description: string })[];
}

const FORMATTER = ".reflexion/eslint-formatter.cjs";
const HIDES = /eslint-disable|@ts-(?:ignore|nocheck|expect-error)|\bas any\b|\/\* empty \*\/|^void /;

/** A rule's `fix` is what `eslint --fix` would write. Its suggestions may change what the code does. */
export const advise: Adviser = async (failure, consultation) => {
  const command = [...commandFor(failure, consultation), "--format", `./${FORMATTER}`];
  const { stdout } = await consultation.ask({ command, helpers: { [FORMATTER]: formatter } });
  return objectsIn<Problem>(stdout).flatMap(({ rule, message, line, column, fix, suggestions = [], ...problem }) => {
    const file = rule && failure.message.endsWith(`(${rule})`) && consultation.locate(problem.file ?? "");
    if (!file || !message || !line) return [];
    const fixOf = ({ start, end, text }: Change, reason: string, isGuess: boolean): ToolFix => {
      return { reason, isGuess, splices: [{ file, start, end, text }] };
    };
    const guesses = suggestions
      .filter(({ text }) => !HIDES.test(text))
      .map((each) => fixOf(each, `ESLint suggests for ${rule}: ${each.description}`, true));
    const fixes = fix ? [fixOf(fix, `ESLint's own fix for ${rule}.`, false), ...guesses] : guesses;
    // ESLint prints a message without its full stop.
    return { file, line, column, message: message.replace(/\.$/, ""), cause: rule, fixes };
  });
};

/** With the check's own options and files. Where a script hides them, the one file is asked about. */
function commandFor({ file }: PlacedFailure, { check, directory, root }: Consultation): string[] {
  const [program = "", ...args] = check.words;
  const isKnown = posix.basename(program) === "eslint";
  const folders = foldersUp(isKnown ? directory : dirname(join(root, file)));
  const installed = folders.map((folder) => join(folder, "node_modules/.bin/eslint")).find(isExecutable);
  if (!isKnown) return [installed ?? "eslint", join(root, file)];
  return [program.includes("/") ? program : (installed ?? program), ...withoutOutputOptions(args)];
}

function withoutOutputOptions(args: readonly string[]): string[] {
  const takesValue = (word = "") => /^(?:-[fo]|--(?:format|output-file|fix-type))$/.test(word);
  const isDropped = (word: string) => takesValue(word.split("=")[0]) || /^--(?:fix|fix-dry-run|cache)$/.test(word);
  return args.filter((word, index) => !isDropped(word) && !takesValue(args[index - 1]));
}
