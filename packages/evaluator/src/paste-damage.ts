// What copying, Markdown and chat programs do to an error. A line as a tool prints it comes through unchanged.

import { anyOf, inTurn } from "@reflexion/core";

/** A longer text is a saved log, which nobody has pasted. */
const LONGEST_PASTE = 500_000;
/** A whole trace may have been joined into one line. */
const LONGEST_LINE = 20_000;
const LONGEST_MARKED = 1000;

const ERROR = /(?:[\w.]{0,80}\.)?(?:[A-Z]\w{0,60})?(?:Error|Exception)(?: \[\w+\])?/.source;
const RAISED = `(?:E +|Uncaught (?:\\(in promise\\) )?)?${ERROR}`;
const FILE = /File ["“][^"”]{1,300}["”], line \d+/.source;
const CALL = /at (?:[^()]{1,120} \([^()]{1,300}:\d+\)|\S{1,300}:\d+:\d+(?!\S))/.source;
const TRACEBACK = /Traceback \(most recent call last\):?/.source;

const HEADER = new RegExp(`^\\s*${RAISED}:`);
const FRAME = new RegExp(`^\\s*${FILE}`);
/** How the lines start that are worth mending. Any other may be source or data, in which these marks mean something. */
const LANDMARK = inTurn(
  /^\s*/,
  anyOf(
    new RegExp(`${RAISED}(?::|\\s+Traceback)|${FILE}|${TRACEBACK}|${CALL}`),
    /error(?:\[E\d+\]| TS\d+):|panic: |thread .\S+ panicked/,
    /file:\/\/\/|\S{1,200}\.\w+[:(]\d+[:,]\d+/,
  ),
);

export function withoutPasteDamage(text: string): string {
  const spaced = text.replaceAll("\u00a0", " ");
  if (text.length > LONGEST_PASTE) return spaced;
  const lines = spaced.replace(/[\u200b\u2060]/g, "").split("\n");
  return reindented(lines.flatMap((line) => mended(line.slice(0, LONGEST_LINE).trimEnd()))).join("\n");
}

function mended(line: string): string[] {
  const [quoting = ""] = /^(?:> ?){1,3}/.exec(line) ?? [];
  const parts = withoutFences(line.slice(quoting.length)).flatMap((part) => unescaped(withoutMarkup(part)));
  return parts.flatMap(unjoined).map((part) => quoting + withWholeQuotes(part));
}

/** A fence that is glued to the first or the last line. */
function withoutFences(line: string): string[] {
  const opened = line.replace(/^```(?:(?:py|python|bash|sh|shell|console|text|js|log) (?=\S))?(?=.*[ :/])/, "");
  return /[^`\s] ?```$/.test(opened) && !/^\s*(?:[-+E|] |\d+ ?\|)/.test(opened)
    ? [opened.slice(0, -3).trimEnd(), "```"]
    : [opened];
}

const ENTITIES: Record<string, string> = { quot: '"', "#34": '"', "#39": "'", "#x27": "'", lt: "<", gt: ">", amp: "&" };
const IN_PROSE = new RegExp(`^[A-Za-z][^\`'"]{0,200}[ :](\`|\\*\\*)(${ERROR}: .*)\\1[^\`]*$`);

function withoutMarkup(line: string): string {
  // Colab and VS Code link each frame's file.
  const unlinked = line.replace(
    /^(\s*(?:File |Cell )?)\[([^\]]{1,300}(?:\], line \d+)?)\]\((?:https?|vscode|file)[^)]{1,500}\)/,
    "$1$2",
  );
  if (line.length > LONGEST_MARKED) return line.replace(/^`|`$/g, "");
  const inner = LANDMARK.test(unlinked) ? unlinked : (IN_PROSE.exec(unlinked)?.[2] ?? unlinked);
  const plain = withoutCodeMarks(withoutBold(inner));
  const isQuotesEscaped = !/['"]/.test(plain);
  const decoded = isQuotesEscaped
    ? plain.replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    : plain;
  if (!LANDMARK.test(decoded)) return unlinked;
  // Markdown takes the underscores of `__init__` for bold, and an editor escapes them against that.
  return HEADER.test(decoded)
    ? decoded
        .replace(/(?<=\b[A-Z]\w*\.)init(?=\(\) (?:got|missing|takes))/, "__init__")
        .replace(/(?<=['. ]\w*)\\_/g, "_")
    : decoded;
}

function withoutBold(line: string): string {
  const plain = line.replace(/(?<=[./\\])\*\*(init|main|call|new|getattr)\*\*/g, "__$1__");
  return plain
    .replace(/^(\s*)(?:#{1,4} (?=\*\*))?\*\*(?!.*\*\*)|^(\s*)\*\*(.*?)\*\*/, "$1$2$3")
    .replace(/(?<= )\*\*(\S[^*]*?)\*\*(?!\w)|(?<=[\w'")])\*\*$/g, "$1");
}

/** Backticks around a line, or one of a pair around several. Those inside a message come in pairs. */
function withoutCodeMarks(line: string): string {
  const opened = line.replace(/^(\s*)`{1,2}(\w+)`{1,2}(?=:)|^(\s*)`{1,2}/, "$1$2$3");
  const isUnpaired = opened.split("`").length % 2 === 0;
  return isUnpaired ? opened.replace(/`\.?$/, "") : opened.replace(/(?<!`.*)``$/, "");
}

/** A trace inside a string of JSON. */
function unescaped(line: string): string[] {
  const start = line.search(
    /Traceback \(most recent call last\):\\n {2}File |\b\w{0,60}Error: [^"\\]{0,300}\\n {4}at /,
  );
  if (start < 0 || !line.startsWith("{")) return [line];
  const [text = ""] = /^(?:[^"\\]|\\.)*/.exec(line.slice(start)) ?? [];
  return text.split(/(?<!\\)\\n/).map((part) => part.replace(/\\(["\\])/g, "$1"));
}

const PYTHON_JOINS = new RegExp(
  `(?<=\\S) {0,8}(?=${FILE})|(?<=\\S) {1,8}(?=${TRACEBACK}|(?<!(?:raise|except) )${ERROR}: )`,
);
const PYTHON_FRAME = new RegExp(`^(${FILE}(?:, in [\\w<>.]+)?) *(.*)$`);
const STARTS_JOINED = new RegExp(`^\\s*(?:${TRACEBACK}|${FILE}.*?\\S|\\S.*[)^] ) {0,8}(?:${FILE}|(?<= )${ERROR}: )`);
const HAS_SOURCE = new RegExp(`^\\s*${FILE}, in [\\w<>.]+ +\\S`);

/** Lines that lost the breaks between them. */
function unjoined(line: string): string[] {
  if (HEADER.test(line) || /^\s*at /.test(line)) {
    const [first = "", ...calls] = line.split(new RegExp(`(?<=\\S) {1,8}(?=${CALL})`));
    // One place after a message may be part of it.
    const isStack = calls.length > 1 || calls[0]?.endsWith(")");
    return isStack ? [first, ...calls.map((call) => `    ${call}`)] : [line];
  }
  const isTrace = LANDMARK.test(line) || /^ {4}\S.* {2}File "/.test(line);
  if (!isTrace || !line.includes("File ") || !(STARTS_JOINED.test(line) || HAS_SOURCE.test(line))) return [line];
  const parts = line.split(PYTHON_JOINS);
  return parts.flatMap((part) => {
    const [, frame, source] = PYTHON_FRAME.exec(part.trim()) ?? [];
    if (!frame) return [part];
    return source ? [`  ${frame}`, `    ${source.replace(/ [~^]{2,}$/, "")}`] : [`  ${frame}`];
  });
}

function withWholeQuotes(line: string): string {
  if (!LANDMARK.test(line)) return line;
  // Beside straight quotes, curly ones are data, as in "invalid character '“'".
  const isCurled = !/(?<!\w)['"]|['"](?!\w)/.test(line) || FRAME.test(line);
  const straight = isCurled ? line.replace(/[‘’]/g, "'").replace(/[“”]/g, '"') : line;
  return straight.replace(/(?<=(?:named|attribute|argument|module|package|from) )(['"])[\w.@/-]+$/, "$&$1");
}

/** Rendered Markdown drops the indentation by which frames, and the source under them, are told from other lines. */
function reindented(lines: readonly string[]): string[] {
  const isBareFrame = (index: number) =>
    /^File ".*", line \d+/.test(lines[index] ?? "") && lines[index + 1] !== "Failed example:";
  const bareCall = new RegExp(`^${CALL}`);
  return lines.map((line, index) => {
    if (isBareFrame(index)) return `  ${line}`;
    const isSource = isBareFrame(index - 1) && /^\S/.test(line) && !/^[\w.]*[A-Z]\w*(?::|$)/.test(line);
    return isSource || bareCall.test(line) ? `    ${line}` : line;
  });
}
