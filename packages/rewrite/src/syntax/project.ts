import type { Workspace } from "@reflexion/core";
import type { Dialect } from "../dialects/dialect.ts";
import { dialectOf } from "../dialects/index.ts";
import { Source } from "./source.ts";

/** Anything longer is generated or minified, and nobody mends it by hand. */
const MOST_CHARACTERS = 1_000_000;

/** A workspace whose files are parsed once, when first asked for. */
export class Project {
  readonly #sources = new Map<string, Source | undefined>();
  readonly #texts = new Map<string, string | undefined>();

  constructor(readonly workspace: Workspace) {}

  /** Undefined for a file that is absent or in no known language. */
  source(path: string): Source | undefined {
    if (!this.#sources.has(path)) {
      const dialect = dialectOf(path);
      const text = dialect && this.#read(path);
      const isReadable = dialect && text !== undefined && text.length <= MOST_CHARACTERS;
      this.#sources.set(path, isReadable ? new Source(this, path, text, dialect) : undefined);
    }
    return this.#sources.get(path);
  }

  /** Up to `most` of the files whose text holds this word. */
  sourcesWith(word: string, dialect: Dialect | undefined, most: number): Source[] {
    const found: Source[] = [];
    for (const path of this.workspace.paths) {
      if (found.length === most) break;
      const isWanted = dialect ? dialectOf(path) === dialect : dialectOf(path) !== undefined;
      const source = isWanted && this.#read(path)?.includes(word) ? this.source(path) : undefined;
      if (source) found.push(source);
    }
    return found;
  }

  /** The project's files that an import in `importer` may name. Undefined if the module is not the project's. */
  filesOf(module: string, importer: Source): string[] | undefined {
    return importer.dialect.imports.filesOf(module, importer.path, this.workspace.paths);
  }

  #read(path: string): string | undefined {
    if (!this.#texts.has(path)) this.#texts.set(path, this.workspace.read(path));
    return this.#texts.get(path);
  }
}
