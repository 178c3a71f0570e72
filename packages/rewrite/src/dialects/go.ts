import type { Import } from "../rule.ts";
import type { Dialect, Entry, Node } from "../syntax/model.ts";
import { kinds } from "./kinds.ts";

export const go: Dialect = {
  name: "go",
  grammars: { ".go": "go" },
  kinds: {
    blocks: kinds("source_file statement_list field_declaration_list"),
    lists: kinds("argument_list parameter_list literal_value expression_list"),
    arguments: kinds("argument_list"),
    members: kinds("selector_expression qualified_type"),
    keywords: kinds("keyed_element"),
    variables: kinds("identifier type_identifier package_identifier"),
    strings: kinds("interpreted_string_literal raw_string_literal"),
    operators: kinds("binary_expression unary_expression"),
    scopes: kinds("function_declaration method_declaration func_literal"),
    ignored: kinds("comment"),
  },
  declarations: {
    short_var_declaration: "left",
    range_clause: "left",
    var_spec: "name",
    const_spec: "name",
    type_spec: "name",
    field_declaration: "name",
    parameter_declaration: "name",
    function_declaration: "name",
    method_declaration: "name",
  },
  sharesFolder: true,
  imports: {
    statements: ["import_declaration"],
    separator: ".",
    loadsSubmodules: false,
    read,
    split: (module) => [module],
    bind: ({ module, alias }) => ({ local: alias ?? packageName(module), path: [module] }),
    importOf: ([module, ...deeper]) => (module && deeper.length === 0 ? { module } : undefined),
    write: (imported) => `import ${entryText(imported)}`,
    writeBeside: (imported, { node }) => (node.parent?.kind === "import_spec_list" ? entryText(imported) : undefined),
    isHeader: (statement) => statement.kind === "package_clause",
    filesOf,
  },
};

function read(statement: Node): Entry[] {
  const specs = statement.items.flatMap((node) => (node.kind === "import_spec_list" ? node.items : [node]));
  return specs.map((node) => ({
    node,
    module: node.field("path")?.text.slice(1, -1) ?? "",
    alias: node.field("name")?.text,
  }));
}

function entryText({ module, alias }: Import): string {
  return `${alias ? `${alias} ` : ""}"${module}"`;
}

/** By convention the last part of the path, without a major version. */
function packageName(module: string): string {
  return module.replace(/[./]v\d+$/, "").replace(/^.*\//, "");
}

/** The standard library's paths have no host name, so they are never the project's. */
function filesOf(module: string, _importer: string, paths: readonly string[]): string[] | undefined {
  if (!/^[^/]+\.[^/]+\//.test(module)) return undefined;
  const files = paths.filter((path) => path.endsWith(".go") && module.endsWith(`/${path.replace(/\/[^/]+$/, "")}`));
  return files.length > 0 ? files : undefined;
}
