import type { Frame } from "@reflexion/core";

/** The standard library's import paths have no dot in their first part, but neither has a module named `shop`. */
const LIBRARY =
  /(?:^|[\\/])(?:pkg[\\/]mod|vendor|node_modules)[\\/]|@v\d[^\\/]*[\\/]|[\\/](?:go|go-?[\d.]+|golang|libexec|x64)[\\/]src[\\/][a-z\d]+[\\/]|^_testmain/;

export function isPlumbing({ own, file }: Frame): boolean {
  return !own && /[\\/]src[\\/](?:runtime|testing|internal)[\\/]|^_testmain/.test(file);
}

export function frameAt(file: string, line: string | undefined): Frame {
  return { file, line: Number(line), own: !LIBRARY.test(file) };
}
