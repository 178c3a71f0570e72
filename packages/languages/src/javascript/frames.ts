import { anyOf, type Frame } from "@reflexion/core";

const RUNTIME = /^node:|^internal\/|^native$|^bun:|^<|(?:^|[\\/])\.reflexion[\\/]/;
const LIBRARY = anyOf(
  /(?:^|[\\/])node_modules[\\/_]/,
  /[\\/](?:\.yarn[\\/](?:cache|berry|releases)|\.bun[\\/]install|\.?pnpm[\\/-]store|\.npm|corepack|\.cache[\\/]deno)[\\/]/,
  /^\/usr(?:\/local)?\/bin\/|\/node\/v[\d.]+\/bin\//,
  /^https?:\/\/(?:cdn|unpkg|esm\.)|^\w+-extension:/,
);
/** Where a development server or a bundler says that a file of the project is. */
const SERVED = /^https?:\/\/(?:localhost|127\.0\.0\.1)(?::\d+)?\/(?:@fs(?=\/))?|^webpack(?:-internal)?:\/\/.*?\/\.\//;
const RUNNERS = /node_modules[\\/](?:@?jest|@?vitest|vite)[\w-]*[\\/]/;
const NOT_OWN = anyOf(RUNTIME, LIBRARY);

/** V8's `at`, or vitest's arrow. */
export const STACK_LINE = /^\s+(?:at |❯ .*:\d+:\d+$|\.\.\. \d+ lines matching)/;

export function isPlumbing({ file }: Frame): boolean {
  return RUNTIME.test(file) || RUNNERS.test(file);
}

/** A stack's lines, innermost first, as frames, outermost first. */
export function readFrames(stack: readonly string[]): Frame[] {
  return stack.flatMap((line) => readFrame(line) ?? []).reverse();
}

function readFrame(line: string): Frame | undefined {
  const text = line.trim().replace(/^(?:at )?(?:async )?| \{$/g, "");
  const [, name, place = text] = /^❯ (?:(\S+) )?(.+)$/.exec(text) ?? /^([^(]*?) \((.*)\)$/.exec(text) ?? [];
  const [, file, number, column] = /^(.+?):(\d+)(?::(\d+))?$/.exec(place) ?? [];
  // The place of code that was given to `eval` is in no file.
  if (!file || file.startsWith("eval at ")) return undefined;
  // A browser's console may leave out the column.
  return { ...frameAt(file, Number(number)), column: column ? Number(column) : undefined, function: functionOf(name) };
}

/** Runners name one function differently: `total`, `exports.total`, `Object.total [as sum]`. */
function functionOf(name = ""): string | undefined {
  return /(?:^|[. ])([\w$]+)(?: \[as [\w$]+\])?$/.exec(name)?.[1];
}

export function frameAt(location: string, line: number): Frame {
  const file = location.startsWith("file://") ? pathOfUrl(location) : pathOfModule(location);
  return { file, line, own: !NOT_OWN.test(file) };
}

function pathOfModule(location: string): string {
  return location.replace(SERVED, "").replace(/(?<=\.\w+)\?.*/, "");
}

function pathOfUrl(url: string): string {
  const path = url.replace(/^file:\/\/(?:\/(?=[A-Z]:))?|\?.*/g, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
