import type { Codebase, Dialect, SourceFile, Workspace } from "@reflexion/core";
import { dialectOf } from "./dialects.ts";
import { ParsedFile } from "./file.ts";

/** Anything longer is generated or minified, and nobody mends it by hand. */
const MOST_CHARACTERS = 1_000_000;

const codebases = new WeakMap<Workspace, Codebase>();

/** The workspace's files, each parsed once, when first asked for. */
export function codebaseOf(workspace: Workspace): Codebase {
  const codebase = codebases.get(workspace) ?? new ParsedCodebase(workspace);
  codebases.set(workspace, codebase);
  return codebase;
}

class ParsedCodebase implements Codebase {
  readonly #sources = new Map<string, SourceFile | undefined>();
  readonly #texts = new Map<string, string | undefined>();

  constructor(readonly workspace: Workspace) {}

  source(path: string): SourceFile | undefined {
    if (!this.#sources.has(path)) {
      const dialect = dialectOf(path);
      const text = dialect && this.#read(path);
      const isReadable = dialect && text !== undefined && text.length <= MOST_CHARACTERS;
      this.#sources.set(path, isReadable ? new ParsedFile(this, path, text, dialect) : undefined);
    }
    return this.#sources.get(path);
  }

  sourcesWith(word: string, dialect: Dialect | undefined, most: number): SourceFile[] {
    const found: SourceFile[] = [];
    for (const path of this.workspace.paths) {
      if (found.length === most) break;
      const isWanted = dialect ? dialectOf(path) === dialect : dialectOf(path) !== undefined;
      const source = isWanted && this.#read(path)?.includes(word) ? this.source(path) : undefined;
      if (source) found.push(source);
    }
    return found;
  }

  filesOf(module: string, importer: SourceFile): string[] | undefined {
    return importer.dialect.imports.filesOf(module, importer.path, this.workspace);
  }

  #read(path: string): string | undefined {
    if (!this.#texts.has(path)) this.#texts.set(path, this.workspace.read(path));
    return this.#texts.get(path);
  }
}
