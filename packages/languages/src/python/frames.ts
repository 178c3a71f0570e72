import type { Frame } from "@reflexion/core";

const LIBRARY = /^<|[\\/](?:site|dist)-packages[\\/]|[\\/]lib(?:64)?[\\/]python\d|[\\/]Python\d+[\\/]Lib[\\/]/i;

export function frameAt(file: string, line: string, name: string | undefined): Frame {
  return { file, line: Number(line), function: name, own: !LIBRARY.test(file) };
}

/** `File "app.py", line 3, in main` */
export function readFileLine(line: string): Frame | undefined {
  const [, file, number, name] = /^\s*File "([^"]+)", line (\d+)(?:, in (\S+))?/.exec(line) ?? [];
  return file && number ? frameAt(file, number, name) : undefined;
}

/** `pkg.errors.BadThing: message`, or a bare `AssertionError`. The type loses its module. */
export function readExceptionLine(line: string): { type: string; message: string } | undefined {
  const [, name, message = ""] = /^([A-Za-z_][\w.<>]*)(?::(?: (.*))?)?$/.exec(line) ?? [];
  const type = name?.split(".").at(-1);
  return type ? { type, message } : undefined;
}
