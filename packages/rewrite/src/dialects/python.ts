import { posix } from "node:path";
import type { Import } from "../rule.ts";
import type { Dialect, Entry, Node } from "../syntax/model.ts";
import { kinds } from "./kinds.ts";

export const python: Dialect = {
  name: "python",
  grammars: { ".py": "python", ".pyw": "python" },
  kinds: {
    blocks: kinds("module block"),
    lists: kinds("argument_list parameters list tuple set dictionary pattern_list print_statement"),
    arguments: kinds("argument_list"),
    members: kinds("attribute"),
    keywords: kinds("keyword_argument pair"),
    variables: kinds("identifier"),
    strings: kinds("string"),
    operators: kinds(`binary_operator boolean_operator comparison_operator not_operator unary_operator
      conditional_expression lambda await named_expression`),
    scopes: kinds("function_definition class_definition lambda"),
    ignored: kinds("comment line_continuation"),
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
  },
};

function read(statement: Node): Entry[] {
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

function filesOf(module: string, importer: string, paths: readonly string[]): string[] | undefined {
  const name = module.replace(/^\.+/, "");
  const dots = module.length - name.length;
  const folder = posix.dirname(importer);
  // Inside a package, a sibling is reached only by a relative import.
  const isPackage = paths.includes(posix.join(folder, "__init__.py"));
  const roots = dots > 0 ? [posix.join(folder, "../".repeat(dots - 1))] : [".", "src", ...(isPackage ? [] : [folder])];
  const files = roots
    .map((root) => posix.join(root, ...name.split(".")))
    .flatMap((stem) => [`${stem}.py`, posix.join(stem, "__init__.py")])
    .filter((file) => paths.includes(file));
  return dots > 0 || files.length > 0 ? files : undefined;
}
