import type { Binding, Import, SourceFile } from "@reflexion/core";

/** A file of this project on both sides of a fix, and the line that had failed. */
export interface Mended {
  before: SourceFile;
  after: SourceFile;
  line: number;
}

/** The imports that one version of a file has and the other lacks. */
export function importsOnlyIn(source: SourceFile, other: SourceFile): Binding[] {
  const keyOf = ({ module, member, local }: Binding) => JSON.stringify([module, member, local]);
  const known = new Set(other.bindings.map(keyOf));
  return source.bindings.filter((binding) => !known.has(keyOf(binding)));
}

/** The same import, as another file has to write it. */
export function seenFrom(target: SourceFile, { module, member, alias, node }: Binding): Import {
  const { relocated } = target.dialect.imports;
  return { module: relocated?.(module, node.source.path, target.path) ?? module, member, alias };
}
