const EVENT = /^\{"(?:Time|Action|ImportPath)":/;
const OUTPUT = /"Output":"((?:[^"\\]|\\u\w{4}|\\["\\/bfnrt])*)("?)/;

/** The text that `go test -json` wrapped, each package's together. Other lines are kept. */
export function withoutEvents(lines: readonly string[]): readonly string[] {
  if (!lines.some((line) => EVENT.test(line))) return lines;
  const texts = new Map<string, string>();
  for (const line of lines) {
    const source = EVENT.test(line) ? (/"(?:Package|ImportPath)":"([^"]*)"/.exec(line)?.[1] ?? "") : "";
    texts.set(source, (texts.get(source) ?? "") + (EVENT.test(line) ? outputOf(line) : `${line}\n`));
  }
  return [...texts.values()].flatMap((text) => text.split("\n").map((line) => line.slice(0, 1000).trimEnd()));
}

/** A long line arrives cut short, so only its one string is parsed. */
function outputOf(event: string): string {
  const [, text = "", closed] = OUTPUT.exec(event) ?? [];
  try {
    return `${JSON.parse(`"${text}"`)}${text && !closed ? "\n" : ""}`;
  } catch {
    return "";
  }
}
