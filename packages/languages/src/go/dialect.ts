import type { Dialect, Import, ImportEntry, Node } from "@reflexion/core";
import { words } from "../lines.ts";
import { filesOf } from "./imports.ts";

export const dialect: Dialect = {
  name: "go",
  grammars: { ".go": "go" },
  grammarPackage: "@ast-grep/lang-go",
  kinds: {
    blocks: words("source_file statement_list field_declaration_list"),
    lists: words("argument_list parameter_list literal_value expression_list"),
    arguments: words("argument_list"),
    members: words("selector_expression qualified_type"),
    keywords: words("keyed_element"),
    spreads: words("variadic_argument"),
    variables: words("identifier type_identifier package_identifier"),
    strings: words("interpreted_string_literal raw_string_literal"),
    operators: words("binary_expression unary_expression"),
    scopes: words("function_declaration method_declaration func_literal"),
    ignored: words("comment"),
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

function read(statement: Node): ImportEntry[] {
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
