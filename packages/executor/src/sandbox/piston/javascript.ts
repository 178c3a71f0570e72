import { posix } from "node:path";
import { errorMessage } from "@reflexion/core";
import { init, parse } from "es-module-lexer";
import { transform } from "sucrase";
import type { Submission } from "./client.ts";

type File = Submission["files"][number];

const TYPESCRIPT = /\.m?ts$/;
const SUFFIX = ".mjs";

/**
 * Piston compiles TypeScript with no settings, for a language that has no `Map`. So types are stripped here, and
 * `a.ts` is sent as `a.ts.mjs`, line for line.
 */
export async function asJavaScript(files: readonly File[]): Promise<File[]> {
  const sources = new Set(files.filter((file) => TYPESCRIPT.test(file.name) && !file.encoding).map(({ name }) => name));
  await init;

  function translated({ name, content }: File): string {
    let { code } = transform(content, { transforms: ["typescript"], disableESTransforms: true });
    for (const { n: specifier, s: start, e: end } of parse(code)[0].toReversed()) {
      const renamed = specifier && sentAs(specifier, name, sources);
      if (renamed)
        code = code.slice(0, start) + code.slice(start, end).replace(specifier, () => renamed) + code.slice(end);
    }
    return code;
  }
  return files.map((file) => {
    if (!sources.has(file.name)) return file;
    try {
      return { name: file.name + SUFFIX, content: translated(file) };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return { name: file.name + SUFFIX, content: throwing(error) };
    }
  });
}

/** TypeScript imports `./a.ts` as that, as `./a` or as `./a.js`. */
function sentAs(specifier: string, importer: string, sources: ReadonlySet<string>): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const spellings = [specifier, `${specifier}.ts`, specifier.replace(/js$/, "ts")];
  const found = spellings.find((spelling) => sources.has(posix.join(posix.dirname(importer), spelling)));
  return found && found + SUFFIX;
}

/** A file that does not parse is the code's fault, so it fails when it is run, on the line that is wrong. */
function throwing(error: unknown): string {
  const line = Number(/\((\d+):\d+\)$/.exec(errorMessage(error))?.[1] ?? 1);
  return `${"\n".repeat(line - 1)}throw new SyntaxError(${JSON.stringify(errorMessage(error))});\n`;
}
