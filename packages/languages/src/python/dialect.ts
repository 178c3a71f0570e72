import type { Dialect, Import, ImportEntry, Node } from "@reflexion/core";
import { words } from "../lines.ts";
import { isBuiltIn } from "./built-ins.ts";
import { alsoLoads, filesOf, relocated } from "./imports.ts";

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
    spreads: words("list_splat dictionary_splat"),
    variables: words("identifier"),
    strings: words("string"),
    operators: words(`binary_operator boolean_operator comparison_operator not_operator unary_operator
      conditional_expression lambda await named_expression`),
    scopes: words("function_definition class_definition lambda"),
    classes: words("class_definition"),
    comprehensions: words("generator_expression list_comprehension set_comprehension dictionary_comprehension"),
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
  isGuard,
  isDeleted,
  quotesName,
  needsUnseen: (text, name) => text.match(/#\s*type:.*/g)?.some((comment) => hasName(comment, name)) ?? false,
  isBuiltIn,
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
    runsInOrder: () => true,
    isHeader: (statement) => statement.kind === "future_import_statement" || statement.children[0]?.kind === "string",
    filesOf,
    relocated,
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

const ABSENCE = /^(?:Import|ModuleNotFound|Attribute|Name|Type)Error$|^(?:Base)?Exception$/;
const VERSION_TEST =
  /version|^(?:hasattr|getattr|find_spec|TYPE_CHECKING)$|(?:^|_)(?:PY|is_?py)(?:THON)?_?\d|^HAS_|_(?:GE|LT|GTE)_/i;

function isGuard(node: Node): boolean {
  const says = (part: Node | undefined, pattern: RegExp) =>
    part?.leaves().some(({ text }) => pattern.test(text)) ?? false;
  switch (node.kind) {
    case "try_statement": {
      const caught = node.items.filter(({ kind }) => kind === "except_clause").map(({ items }) => items[0]);
      return caught.some((types) => types?.kind === "block" || says(types, ABSENCE));
    }
    case "with_statement":
      return (
        says(node.items[0], /^(?:suppress|raises|warns|assertRaises\w*|assertWarns\w*)$/) &&
        says(node.items[0], /Warning$|^(?:Import|Attribute|Name)Error$/)
      );
    case "if_statement":
      return [node, ...node.items].some((clause) => says(clause.field("condition"), VERSION_TEST));
    case "conditional_expression":
      return says(node.items[1], VERSION_TEST);
    case "boolean_operator":
      return says(node.items[0], VERSION_TEST);
    default:
      return false;
  }
}

function isDeleted({ parent, statement }: Node): boolean {
  return statement.kind === "delete_statement" && (parent === statement || parent?.kind === "expression_list");
}

/** A type in quotes, an entry of `__all__`, or an example in a docstring. */
function quotesName(text: string, name: string): boolean {
  const bare = text.replaceAll(/(["'])[^"'\n]* [^"'\n]*\1/g, "");
  const isCode = /^[\w\s.,|[\]()'"=*-]+$/.test(bare) && !/\w \w/.test(bare);
  return (isCode || text.includes(">>>")) && hasName(text, name);
}

function hasName(code: string, name: string): boolean {
  return code.split(/[^\w.]+/).some((word) => word.split(".")[0] === name);
}
