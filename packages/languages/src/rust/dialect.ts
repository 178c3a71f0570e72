import type { Dialect, Import, ImportEntry, Node } from "@reflexion/core";
import { words } from "../lines.ts";
import { alsoLoads, filesOf } from "./imports.ts";

export const dialect: Dialect = {
  name: "rust",
  grammars: { ".rs": "rust" },
  mask: macrosAsExpressions,
  grammarPackage: "@ast-grep/lang-rust",
  kinds: {
    blocks: words("source_file block declaration_list"),
    lists: words(`arguments parameters array_expression tuple_expression field_initializer_list field_declaration_list
      type_arguments token_tree`),
    arguments: words("arguments"),
    members: words("field_expression scoped_identifier scoped_type_identifier"),
    keywords: words("field_initializer"),
    variables: words("identifier type_identifier self"),
    strings: words("string_literal"),
    operators: words(`binary_expression unary_expression reference_expression type_cast_expression range_expression
      closure_expression`),
    scopes: words("function_item closure_expression"),
    ignored: words("line_comment block_comment"),
  },
  declarations: {
    let_declaration: "pattern",
    let_condition: "pattern",
    for_expression: "pattern",
    match_arm: "pattern",
    parameter: "pattern",
    self_parameter: "",
    closure_parameters: "",
    function_item: "name",
    struct_item: "name",
    enum_item: "name",
    trait_item: "name",
    type_item: "name",
    const_item: "name",
    static_item: "name",
    mod_item: "name",
    field_declaration: "name",
  },
  sharesFolder: false,
  imports: {
    statements: ["use_declaration"],
    separator: "::",
    loadsSubmodules: false,
    read: (statement) => entriesOf(statement.field("argument"), []),
    split: (module) => module.split("::"),
    bind: ({ module, member, alias }) => {
      const path = [...module.split("::"), ...(member && member !== "*" ? [member] : [])];
      return { local: alias ?? member ?? module, path };
    },
    importOf,
    write: (imported) => `use ${imported.member ? `${imported.module}::` : ""}${entryText(imported)};`,
    writeBeside: (imported, { node, module }) =>
      node.parent?.kind === "use_list" && node.text !== "self" && module === imported.module
        ? entryText(imported)
        : undefined,
    isHeader: (statement) => ["inner_attribute_item", "extern_crate_declaration"].includes(statement.kind),
    filesOf,
    alsoLoads,
  },
};

/** The grammar leaves a macro's arguments as bare tokens. Most are expressions, so `f!(…)` is read as a call and `vec![…]` as an array. */
function macrosAsExpressions(text: string): string {
  return text.replaceAll(/(?<=\w)!(?=\()/g, "_").replaceAll(/\b\w+!(?=\[)/g, (name) => "&".padEnd(name.length));
}

function entriesOf(node: Node | undefined, prefix: string[]): ImportEntry[] {
  if (!node) return [];
  if (node.kind === "use_list") return node.items.flatMap((item) => entriesOf(item, prefix));
  const pathOf = (part: Node | undefined) => [...prefix, ...(part?.text.split("::") ?? [])];
  if (node.kind === "scoped_use_list") return entriesOf(node.field("list"), pathOf(node.field("path")));
  const path = pathOf(node.kind === "use_as_clause" ? node.field("path") : node);
  return [{ node, ...importOf(path.at(-1) === "self" ? path.slice(0, -1) : path), alias: node.field("alias")?.text }];
}

function importOf(path: readonly string[]): Import {
  return path.length > 1 ? { module: path.slice(0, -1).join("::"), member: path.at(-1) } : { module: path.join("") };
}

function entryText({ module, member, alias }: Import): string {
  return `${member ?? module}${alias ? ` as ${alias}` : ""}`;
}
