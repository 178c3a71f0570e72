import { posix } from "node:path";
import type { Dialect } from "@reflexion/core";
import { languages } from "@reflexion/languages";

/** Languages that share a grammar share a dialect. */
export const dialects: readonly Dialect[] = [...new Set(languages.map(({ dialect }) => dialect))];

export function dialectOf(path: string): Dialect | undefined {
  const extension = posix.extname(path);
  return dialects.find(({ grammars }) => Object.hasOwn(grammars, extension));
}

export function dialectNamed(name: string): Dialect | undefined {
  return dialects.find((dialect) => dialect.name === name);
}
