import { anyOf, type Frame, type PrintedError } from "@reflexion/core";
import { type Section, sectionsOf, textOf } from "../lines.ts";
import { frameAt } from "./frames.ts";
import { readLoneError } from "./stack.ts";

// webpack, and the tools that print as it does: react-scripts, Next.js and the Angular CLI. Each names a file, then its error.

const FILE = /[^\s:]+?\.(?:[cm]?[jt]sx?|vue|svelte|s?css|less|mdx?)/.source;
const HEADER = new RegExp(
  `^\\s*(?<lead>(?:\\[tsl\\] )?ERROR(?:\\[\\w+\\])? in |error {1,2}in |error - |⨯ |Error: (?=\\./))?(?<file>(?:[A-Z]:)?${FILE})` +
    "(?:\\?\\S*)?(?: \\(\\./.*\\))?(?:[ :(](?<line>\\d+)[:,][\\d:-]+\\)?)?(?: - Error: (?<said>.*))?$",
);
/** The chain of imports that led to the file, from the nearest. */
const IMPORTER = /^ ?@ (?<file>\S+) (?<line>\d+):\d/;
const ENDS = /^(?:WARNING|webpack(?: [\d.]+)? compiled|Import trace|resolve '|> Build|Next\.js build worker)/;
/** Without webpack's own `ERROR in`, only these words show that a file's name heads an error. */
const OPENS = anyOf(
  /^Module (?:not found|parse failed|build failed)|^Attempted import error|^Export \S+ doesn't exist/,
  /^Type error|^TS\d+/,
  /^Syntax ?[Ee]rror|^Parsing ecmascript|^Ecmascript file had/,
  /^Error:$|^Error: +[x×] /,
);

/** Type errors among them, which are TypeScript's to report. */
export function readWebpackErrors(lines: readonly string[]): PrintedError[] {
  return sectionsOf(lines, HEADER, ENDS).flatMap((section) => readSection(section) ?? []);
}

function readSection(section: Section): PrintedError | undefined {
  const { lead, file = "", line, said } = section.header.groups ?? {};
  const shown = section.body.slice(0, 40);
  const body = [said ?? "", ...shown].map((text) => text.trim()).filter((text) => text && !text.startsWith("@ "));
  const importers = shown.map((text) => IMPORTER.exec(text)?.groups).filter((groups) => groups !== undefined);
  if (!body[0] || !(/error/i.test(lead ?? "") || OPENS.test(body[0]))) return undefined;
  const { type, message } = errorIn(body);
  const marked = body
    .map((text) => /^> (\d+) \||[,╭][-─]\[(?:.*:)?(\d+):\d+\]| \((\d+):\d+\)$/.exec(text))
    .find(Boolean);
  const number = line ?? importers.find((importer) => importer.file === file)?.line ?? marked?.slice(1).find(Boolean);
  return {
    type,
    message,
    frames: [...importers.filter((importer) => importer.file !== file).reverse(), { file, line: number }].map(frameOf),
    test: null,
    output: textOf({ ...section, body: shown }),
    lineHolds: number ? undefined : /Can't resolve '([^']+)'/.exec(message)?.[1],
  };
}

function frameOf({ file = "", line = "1" }: { file?: string; line?: string }): Frame {
  return frameAt(file.replace(/^\.\//, "").replace(/^\((\w+)\)/, "node_modules/$1"), Number(line));
}

function errorIn([first = "", ...rest]: readonly string[]): { type: string; message: string } {
  const end = rest.findIndex((text) => /^(?:>? ?\d* ?[|│]|at |https:)/.test(text));
  const details = rest.slice(0, Math.min(6, end < 0 ? 6 : end));
  const [, code, text = ""] = /^(Type error|TS\d+): (.*)$/.exec(first) ?? [];
  if (code) return { type: code, message: [text, ...details].join("\n") };
  // A loader's failure is only the wrapper of what the loader threw.
  const thrown = [first, ...(first.startsWith("Module build failed") ? rest : [])].map(readLoneError).find(Boolean);
  if (thrown) return { type: thrown.type, message: thrown.message.replace(/^(?:\/|[A-Z]:\\)[^:]+: |^ *[x×] /, "") };
  const message =
    first === "Error:"
      ? details
      : [first.replace(/^Module not found: (?:Error: )?|^Attempted import error: /, ""), ...details];
  return { type: "BuildError", message: message.join("\n").replace(/^[x×] /, "") };
}

export function isTypeError({ type }: PrintedError): boolean {
  return /^(?:Type error|TS\d+)$/.test(type);
}

/** The error alone, without the line that names its file. */
export function readLoneBuildError(line: string): { type: string; message: string } | undefined {
  const [said] =
    /(?<=^\s*|^ERROR in )(?:Module not found|Module parse failed|Attempted import error): .*/.exec(line) ?? [];
  return said ? errorIn([said]) : undefined;
}
