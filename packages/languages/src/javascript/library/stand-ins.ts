// `export … from` and `import()`, each put as an import.

import type { Node, SourceFile, StandIn } from "@reflexion/core";

const ONLY_DEFAULT = /^import \{\s*default as ([\w$]+),?\s*\}/;
const DEFAULT = /^import ([\w$]+) from/;

export function standInsIn(file: SourceFile): StandIn[] {
  return file.findAll(["string"]).flatMap((specifier) => {
    const { parent } = specifier;
    if (parent?.is("arguments") && parent.siblings[0]?.text === "import") {
      return [forSpecifier(specifier, namesTakenFrom(parent.parent))];
    }
    if (parent?.kind !== "export_statement" || parent.field("source") !== specifier) return [];
    const hasNames = parent.children.some(({ kind }) => kind === "export_clause");
    return [hasNames ? forExports(parent) : forSpecifier(specifier, [])];
  });
}

/** As in `const { a, b: c } = await import("m")`. */
function namesTakenFrom(call: Node | undefined): string[] {
  const pattern = call?.parent?.kind === "await_expression" ? call.parent.parent?.field("name") : undefined;
  const names = pattern?.kind === "object_pattern" ? pattern.items.map((item) => item.leaves()[0]?.text ?? "") : [];
  return names.filter((name) => /^[\w$]+$/.test(name));
}

function forSpecifier(specifier: Node, names: readonly string[]): StandIn {
  const start = `import ${names.length > 0 ? `{ ${names.join(", ")} }` : "* as all"} from `;
  return {
    node: specifier,
    text: start + specifier.text,
    isOfWholeModule: true,
    restore: (mended) =>
      mended.startsWith(start) ? /^(["'][^"']+["']);?$/.exec(mended.slice(start.length))?.[1] : undefined,
  };
}

function forExports(statement: Node): StandIn {
  const text = statement.text.replace(/^export/, "import").replace(ONLY_DEFAULT, "import $1");
  const namesIn = (imports: string) =>
    String(
      statement.source
        .withText(imports)
        .bindings.map(({ local }) => local)
        .sort(),
    );
  const asExport = (line: string) =>
    line.replace(DEFAULT, "import { default as $1 } from").replace(/^import\b/, "export");
  return {
    node: statement,
    text,
    isOfWholeModule: false,
    // Other files know each export by its name.
    restore: (mended) => (namesIn(mended) === namesIn(text) ? mended.split("\n").map(asExport).join("\n") : undefined),
  };
}
