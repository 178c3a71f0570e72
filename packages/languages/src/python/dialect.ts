import type { Dialect, Import, ImportEntry, Node } from "@reflexion/core";
import { words } from "../lines.ts";
import { alsoLoads, filesOf } from "./imports.ts";

export const dialect: Dialect = {
  name: "python",
  grammars: { ".py": "python", ".pyw": "python" },
  grammarPackage: "@ast-grep/lang-python",
  kinds: {
    blocks: words("module block"),
    lists: words("argument_list parameters list tuple set dictionary pattern_list print_statement"),
    arguments: words("argument_list"),
    members: words("attribute"),
    keywords: words("keyword_argument pair"),
    variables: words("identifier"),
    strings: words("string"),
    operators: words(`binary_operator boolean_operator comparison_operator not_operator unary_operator
      conditional_expression lambda await named_expression`),
    scopes: words("function_definition class_definition lambda"),
    ignored: words("comment line_continuation"),
  },
  declarations: {
    assignment: "left",
    for_statement: "left",
    for_in_clause: "left",
    named_expression: "name",
    function_definition: "name",
    class_definition: "name",
    parameters: "",
    lambda_parameters: "",
    as_pattern_target: "",
  },
  sharesFolder: false,
  imports: {
    statements: ["import_statement", "import_from_statement", "future_import_statement"],
    separator: ".",
    loadsSubmodules: true,
    read,
    split: (module) => module.split("."),
    bind,
    importOf,
    write: (imported) => `${imported.member ? `from ${imported.module} ` : ""}import ${entryText(imported)}`,
    writeBeside: (imported, { module, member }) =>
      imported.member && member && member !== "*" && module === imported.module ? entryText(imported) : undefined,
    isHeader: (statement) => statement.kind === "future_import_statement" || statement.children[0]?.kind === "string",
    filesOf,
    alsoLoads,
  },
};

function read(statement: Node): ImportEntry[] {
  const start = statement.children.findIndex(({ text }) => text === "import");
  const from = start > 0 ? statement.children[1]?.text : undefined;
  const entries = statement.children.slice(start).filter(({ isNamed }) => isNamed);
  return entries.map((node) => {
    const name = (node.field("name") ?? node).text;
    const alias = node.field("alias")?.text;
    return from ? { node, module: from, member: name, alias } : { node, module: name, alias };
  });
}

function bind({ module, member, alias }: Import): { local: string; path: string[] } {
  const path = module.split(".");
  if (member) return { local: alias ?? member, path: member === "*" ? path : [...path, member] };
  return alias ? { local: alias, path } : { local: path[0] ?? module, path: path.slice(0, 1) };
}

function importOf(path: readonly string[], as: "module" | "member"): Import {
  if (as === "module" || path.length === 1) return { module: path.join(".") };
  return { module: path.slice(0, -1).join("."), member: path.at(-1) };
}

function entryText({ module, member, alias }: Import): string {
  return `${member ?? module}${alias ? ` as ${alias}` : ""}`;
}
