// The lines that frame an edit. Models also draw them with dashes and pluses.

const OPENING = /^ {0,3}(?:<{3,9}|-{5,9}) ?SEARCH\W*$/;
const DIVIDER = /^={5,9}\s*$/;
const CLOSING = /^ {0,3}(?:>{3,9}|\+{5,9}) ?REPLACE\W*$/;
/** Those of any other form of edit too, and a diff's. */
const ANY_MARKER =
  /^\s{0,40}(?:(?:<{5,9}|>{5,9})(?: ?[A-Za-z]|$)|[-+=]{3,9} ?(?:SEARCH|REPLACE)\b)|^@@ .*@@|^\*{3} \w+ (?:Patch|File)/;

export const USUAL_DIVIDER = "=======";

export function isOpening(line: string): boolean {
  return OPENING.test(line);
}

export function isDivider(line: string): boolean {
  return DIVIDER.test(line);
}

export function isClosing(line: string): boolean {
  return CLOSING.test(line);
}

export function hasEdits(body: string): boolean {
  return body.split("\n").some(isOpening);
}

/** A new line that belongs to an edit or a diff, and so should never be written to the file. */
export function markerIn(text: string, before = ""): string | undefined {
  const old = new Set(before.split("\n"));
  return text.split("\n").find((line) => ANY_MARKER.test(line) && !old.has(line));
}
