import { indentOf, takeWhile } from "./lines.ts";

// Source is read by its indentation, which Python demands and every formatter of the other languages gives.

/** The indexes of the lines that open the blocks around this one, innermost first. */
export function openersAround(lines: readonly string[], index: number): number[] {
  const openers: number[] = [];
  let indent = indentOf(lines[index] ?? "");
  for (let above = index - 1; above >= 0 && indent > 0; above--) {
    const line = lines[above] ?? "";
    if (isFiller(line) || indentOf(line) >= indent) continue;
    openers.push(above);
    indent = indentOf(line);
  }
  return openers;
}

/** The lines of the block that this line opens. */
export function blockUnder(lines: readonly string[], opener: number): string[] {
  const indent = indentOf(lines[opener] ?? "");
  return takeWhile(lines, opener + 1, (line) => isFiller(line) || indentOf(line) > indent, lines.length);
}

function isFiller(line: string): boolean {
  return /^\s*(?:$|#|\/\/)/.test(line);
}

const BRACE_OR_SKIPPED = /[{}]|\/\/.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'/g;

/** The offset just past the brace that closes the first one opened from `start`. Strings and comments are skipped. */
export function endOfBraces(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(BRACE_OR_SKIPPED)) {
    if (token === "{") depth++;
    if (token === "}" && --depth <= 0) return start + index + 1;
  }
  return text.length;
}

/** The statements inside the first braces from `start`. */
export function statementsInBraces(text: string, start: number): string[] {
  return text.slice(text.indexOf("{", start) + 1, endOfBraces(text, start) - 1).split(/[\n;]/);
}

/** The settings of a TOML or INI file as `section.key=value`, without layout or comments. */
export function settingsIn(text = ""): string[] {
  const settings: string[] = [];
  let section = "";
  for (const line of text.split("\n")) {
    const content = line.replace(/(?:^|\s)[#;].*/, "").replace(/\s/g, "");
    const [, header] = /^\[+([\w.:"-]+)\]+$/.exec(content) ?? [];
    if (header) section = header;
    else if (/^[\w."-]+\s*[=:]/.test(line)) settings.push(`${section}.${content}`);
    else if (content) settings.push(`${settings.pop() ?? ""}${content}`);
  }
  return settings;
}

/** Whether two versions of such a file differ in a setting that matters. */
export function settingsDiffer(
  before: string | undefined,
  after: string | undefined,
  matters: (setting: string) => boolean,
) {
  const relevant = (text?: string) => settingsIn(text).filter(matters).sort().join("\n");
  return relevant(before) !== relevant(after);
}
