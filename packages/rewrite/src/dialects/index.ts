import { posix } from "node:path";
import type { Dialect } from "../syntax/model.ts";
import { go } from "./go.ts";
import { javascript } from "./javascript.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";

const DIALECTS = [python, javascript, go, rust];

export function dialectOf(path: string): Dialect | undefined {
  const extension = posix.extname(path);
  return DIALECTS.find(({ grammars }) => Object.hasOwn(grammars, extension));
}

export function dialectNamed(name: string): Dialect | undefined {
  return DIALECTS.find((dialect) => dialect.name === name);
}
