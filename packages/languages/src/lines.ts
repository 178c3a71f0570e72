/** No tool reports an error on a longer line, and cutting there keeps every pattern's cost bounded. */
const LONGEST_LINE = 2000;

export function linesOf(output: string): string[] {
  return output.split("\n").map((line) => line.slice(0, LONGEST_LINE));
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** The lines from `start` for as long as they satisfy the test, and at most `limit` of them. */
export function takeWhile(lines: readonly string[], start: number, test: (line: string) => boolean, limit = 200) {
  const taken: string[] = [];
  for (let index = start; taken.length < limit; index++) {
    const line = lines[index];
    if (line === undefined || !test(line)) break;
    taken.push(line);
  }
  return taken;
}
