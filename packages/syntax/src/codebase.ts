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
  /** A tree is some fifty times the size of its text, so one that nothing else holds may go. */
  readonly #sources = new Map<string, WeakRef<SourceFile>>();
  readonly #pathsByWord = new Map<string, string[]>();
  readonly #texts = new Map<string, string | undefined>();

  constructor(readonly workspace: Workspace) {}

  source(path: string): SourceFile | undefined {
    const known = this.#sources.get(path)?.deref();
    if (known) return known;
    const dialect = dialectOf(path);
    const text = dialect && this.textOf(path);
    if (!dialect || text === undefined || text.length > MOST_CHARACTERS) return undefined;
    const source = new ParsedFile(this, path, text, dialect);
    this.#sources.set(path, new WeakRef(source));
    return source;
  }

  pathsWith(word: string, dialect: Dialect): readonly string[] {
    const key = `${dialect.name} ${word}`;
    const paths =
      this.#pathsByWord.get(key) ??
      this.workspace.paths.filter((path) => dialectOf(path) === dialect && this.textOf(path)?.includes(word));
    this.#pathsByWord.set(key, paths);
    return paths;
  }

  sourcesWith(word: string, dialect: Dialect | undefined, most: number): SourceFile[] {
    const found: SourceFile[] = [];
    for (const path of this.workspace.paths) {
      if (found.length === most) break;
      const isWanted = dialect ? dialectOf(path) === dialect : dialectOf(path) !== undefined;
      const source = isWanted && this.textOf(path)?.includes(word) ? this.source(path) : undefined;
      if (source) found.push(source);
    }
    return found;
  }

  filesOf(module: string, importer: SourceFile): string[] | undefined {
    return importer.dialect.imports.filesOf(module, importer.path, this.workspace);
  }

  textOf(path: string): string | undefined {
    if (!this.#texts.has(path)) this.#texts.set(path, this.workspace.read(path));
    return this.#texts.get(path);
  }
}
