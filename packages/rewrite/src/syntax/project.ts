import type { Workspace } from "@reflexion/core";
import { dialectOf } from "../dialects/index.ts";
import type { Dialect, Project, Source } from "./model.ts";
import { ParsedSource } from "./source.ts";

/** Anything longer is generated or minified, and nobody mends it by hand. */
const MOST_CHARACTERS = 1_000_000;

/** A workspace whose files are parsed once, when first asked for. */
export class ParsedProject implements Project {
  readonly #sources = new Map<string, Source | undefined>();
  readonly #texts = new Map<string, string | undefined>();

  constructor(readonly workspace: Workspace) {}

  source(path: string): Source | undefined {
    if (!this.#sources.has(path)) {
      const dialect = dialectOf(path);
      const text = dialect && this.#read(path);
      const isReadable = dialect && text !== undefined && text.length <= MOST_CHARACTERS;
      this.#sources.set(path, isReadable ? new ParsedSource(this, path, text, dialect) : undefined);
    }
    return this.#sources.get(path);
  }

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

  filesOf(module: string, importer: Source): string[] | undefined {
    return importer.dialect.imports.filesOf(module, importer.path, this.workspace.paths);
  }

  #read(path: string): string | undefined {
    if (!this.#texts.has(path)) this.#texts.set(path, this.workspace.read(path));
    return this.#texts.get(path);
  }
}
