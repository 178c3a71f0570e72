/** A call and its result, as the task gives them. */
export interface Example {
  call: string;
  result: string;
}

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LITERAL_PART = /-?\d+(?:\.\d+)?(?:e-?\d+)?|\b(?:True|False|None|true|false|null)\b|[\s,:[\](){}]/g;
const CALL_START = /(?<![\w.])[A-Za-z_]\w*\(/g;
/** What stands between a call and its result. A line break does only after a `>>>` prompt. */
const GIVES = /^`? *(?:# *|\/\/ *)?(?:={1,3}>?|->|➞|→|returns?|(?:should|must) (?:return|be|give)|gives|is)(?: *`| +)/;
const SCALAR =
  /^(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|-?\d+(?:\.\d+)?(?:e-?\d+)?|True|False|None|true|false|null)/;
/** After a result the example is over. Anything else, such as `+ 1`, means that it was only the start of one. */
const ENDS_EXAMPLE = /^(?:`|[.,;]?[ \t]*(?:\n|$)|[.,;] | +(?:and|but|#|\/\/))/;
const LONGEST_PART = 400;

/**
 * The examples in a task: doctests, `f(1) == 2`, `f(1) -> 2`, `f(1) returns 2`. An example can never be dropped, so
 * only those made wholly of literals are taken.
 */
export function examplesIn(task: string): Example[] {
  const examples = new Map<string, string>();
  for (const { index, 0: opening } of task.matchAll(CALL_START)) {
    const args = bracketed(task.slice(index + opening.length - 1));
    if (!args || !isLiteral(args)) continue;
    const call = opening.slice(0, -1) + args;
    const rest = task.slice(index + call.length, index + call.length + LONGEST_PART);
    const isDoctest = task.slice(0, index).endsWith(">>> ");
    const link = GIVES.exec(rest) ?? (isDoctest ? /^ *\n\s*/.exec(rest) : null);
    const result = link && literalAt(rest.slice(link[0].length));
    if (result && !call.startsWith("print(")) examples.set(call, result);
  }
  return [...examples].map(([call, result]) => ({ call, result }));
}

function literalAt(text: string): string | undefined {
  const value = SCALAR.exec(text)?.[0] ?? bracketed(text);
  return value && isLiteral(value) && ENDS_EXAMPLE.test(text.slice(value.length)) ? value : undefined;
}

function isLiteral(text: string): boolean {
  return text.replace(STRING, "").replace(LITERAL_PART, "") === "";
}

/** The text from an opening bracket to the one that closes it, if that is on the same line. */
function bracketed(text: string): string | undefined {
  const [line = ""] = text.slice(0, LONGEST_PART).split("\n", 1);
  const code = line.replace(STRING, (string) => " ".repeat(string.length));
  if (!/^[([{]/.test(code)) return undefined;
  let depth = 0;
  for (const { index, 0: bracket } of code.matchAll(/[()[\]{}]/g)) {
    depth += "([{".includes(bracket) ? 1 : -1;
    if (depth === 0) return line.slice(0, index + 1);
  }
  return undefined;
}
