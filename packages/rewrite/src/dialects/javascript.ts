import { posix } from "node:path";
import type { Import } from "../rule.ts";
import type { Dialect, Entry, Node, Source } from "../syntax/model.ts";
import { kinds } from "./kinds.ts";

/** TypeScript's grammars read JavaScript too, so a rule learned in one holds in the other. */
export const javascript: Dialect = {
  name: "javascript",
  grammars: {
    ".js": "Tsx",
    ".mjs": "Tsx",
    ".cjs": "Tsx",
    ".jsx": "Tsx",
    ".tsx": "Tsx",
    ".ts": "TypeScript",
    ".mts": "TypeScript",
    ".cts": "TypeScript",
  },
  kinds: {
    blocks: kinds("program statement_block class_body switch_body interface_body"),
    lists: kinds(`arguments formal_parameters array object object_pattern array_pattern named_imports export_clause
      type_arguments`),
    arguments: kinds("arguments"),
    members: kinds("member_expression nested_type_identifier"),
    keywords: kinds("pair"),
    variables: kinds("identifier type_identifier shorthand_property_identifier shorthand_property_identifier_pattern"),
    strings: kinds("string"),
    operators: kinds(`binary_expression unary_expression ternary_expression arrow_function await_expression
      as_expression satisfies_expression assignment_expression`),
    scopes: kinds("function_declaration function_expression arrow_function method_definition class_declaration"),
    ignored: kinds("comment ;"),
  },
  declarations: {
    variable_declarator: "name",
    assignment_expression: "left",
    for_in_statement: "left",
    function_declaration: "name",
    class_declaration: "name",
    interface_declaration: "name",
    type_alias_declaration: "name",
    enum_declaration: "name",
    method_definition: "name",
    public_field_definition: "name",
    property_signature: "name",
    required_parameter: "pattern",
    optional_parameter: "pattern",
    arrow_function: "parameter",
    catch_clause: "parameter",
  },
  sharesFolder: false,
  imports: {
    statements: ["import_statement", "lexical_declaration", "variable_declaration"],
    separator: ".",
    loadsSubmodules: false,
    read: (statement) => (statement.kind === "import_statement" ? readImport(statement) : readRequire(statement)),
    split: (module) => [bare(module)],
    bind: ({ module, member, alias }) => ({
      local: alias ?? member ?? defaultName(module),
      path: member && member !== "*" ? [bare(module), member] : [bare(module)],
    }),
    importOf: ([module, member, ...deeper]) => (module && deeper.length === 0 ? { module, member } : undefined),
    write,
    writeBeside,
    isHeader: (statement) => statement.kind === "hash_bang_line" || statement.children[0]?.kind === "string",
    filesOf,
  },
};

function readImport(statement: Node): Entry[] {
  const source = statement.field("source");
  if (!source) return [];
  const module = source.text.slice(1, -1);
  const clause = statement.children.find(({ kind }) => kind === "import_clause");
  if (!clause) return [{ node: source, module, alias: "" }];
  return clause.children.flatMap((node): Entry[] => {
    if (node.kind === "identifier") return [{ node, module, alias: node.text }];
    if (node.kind === "namespace_import") return [{ node, module, member: "*", alias: node.children.at(-1)?.text }];
    return node.items.map((item) => ({
      node: item,
      module,
      member: item.field("name")?.text,
      alias: item.field("alias")?.text,
    }));
  });
}

function readRequire(statement: Node): Entry[] {
  const module = /^[^=]*=\s*require\(\s*["']([^"']+)["']\s*\);?$/.exec(statement.text)?.[1];
  const name = module ? statement.children[1]?.field("name") : undefined;
  if (!module || !name) return [];
  if (name.kind === "identifier") return [{ node: name, module, alias: name.text }];
  return name.items.map((node) => ({
    node,
    module,
    member: (node.field("key") ?? node).text,
    alias: node.field("value")?.text,
  }));
}

function write({ module, member, alias }: Import, source?: Source): string {
  const like = source?.bindings[0]?.node.statement;
  const quote = like?.text.includes("'") ? "'" : '"';
  const end = like && !like.text.endsWith(";") ? "" : ";";
  const from = quote + module + quote;
  const isWhole = !member || member === "*";
  const name = alias ?? defaultName(module);
  if (source && isCommonJs(source)) {
    return `const ${isWhole ? name : `{ ${renamed(member, ": ", alias)} }`} = require(${from})${end}`;
  }
  if (alias === "") return `import ${from}${end}`;
  const clause = isWhole ? `${member ? "* as " : ""}${name}` : `{ ${renamed(member, " as ", alias)} }`;
  return `import ${clause} from ${from}${end}`;
}

/** As Node decides it. A file that calls `require` may well be a module that should not. */
function isCommonJs({ path, text, project: { workspace } }: Source): boolean {
  if (/^(import|export)\s/m.test(text) || !/\.c?js$/.test(path)) return false;
  const folders = path.split("/").map((_, depth, parts) => parts.slice(0, depth));
  const manifest = folders.map((parts) => posix.join(...parts, "package.json")).findLast((file) => workspace.has(file));
  return path.endsWith(".cjs") || !/"type":\s*"module"/.test(workspace.read(manifest ?? "package.json") ?? "");
}

function writeBeside({ module, member, alias }: Import, entry: Entry): string | undefined {
  const areNamed = [member, entry.member].every((name) => name && name !== "*");
  const isTypeOnly = entry.node.statement.text.startsWith("import type");
  if (!member || !areNamed || isTypeOnly || bare(module) !== bare(entry.module)) return undefined;
  return renamed(member, entry.node.kind === "import_specifier" ? " as " : ": ", alias);
}

function renamed(member: string, word: string, alias: string | undefined): string {
  return alias ? member + word + alias : member;
}

function bare(module: string): string {
  return module.replace(/^node:/, "");
}

function defaultName(module: string): string {
  return posix.basename(bare(module)).replaceAll(/\W/g, "");
}

function filesOf(module: string, importer: string, paths: readonly string[]): string[] | undefined {
  if (!module.startsWith(".")) return undefined;
  const stemOf = (path: string) => path.replace(/(\/index)?\.[cm]?[jt]sx?$/, "");
  const stem = stemOf(posix.join(posix.dirname(importer), module));
  return paths.filter((path) => stemOf(path) === stem);
}
