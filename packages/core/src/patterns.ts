// Long patterns, put together from short ones. The parts' flags are not kept.

/** One pattern that matches wherever any of these does. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

/** One pattern that matches these, one after the other. */
export function inTurn(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => `(?:${source})`).join(""));
}
