import { posix } from "node:path";
import type { Dialect, Import, ImportEntry, Node, SourceFile } from "@reflexion/core";
import { words } from "../lines.ts";
import { alsoLoads, filesOf, relocated } from "./imports.ts";

/** TypeScript's grammars read JavaScript too, so a rule learned in one holds in the other. */
export const dialect: Dialect = {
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
    blocks: words("program statement_block class_body switch_body interface_body"),
    lists: words(`arguments formal_parameters array object object_pattern array_pattern named_imports export_clause
      type_arguments`),
    arguments: words("arguments"),
    members: words("member_expression nested_type_identifier"),
    keywords: words("pair"),
    spreads: words("spread_element"),
    variables: words("identifier type_identifier shorthand_property_identifier shorthand_property_identifier_pattern"),
    strings: words("string"),
    operators: words(`binary_expression unary_expression ternary_expression arrow_function await_expression
      as_expression satisfies_expression assignment_expression`),
    scopes: words("function_declaration function_expression arrow_function method_definition class_declaration"),
    classes: words("class_declaration"),
    shorthands: words("shorthand_property_identifier export_specifier"),
    ignored: words("comment ;"),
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
  isGuard,
  needsUnseen,
  imports: {
    statements: ["import_statement", "lexical_declaration", "variable_declaration"],
    separator: ".",
    loadsSubmodules: false,
    defaultMember: "default",
    read: (statement) => (statement.kind === "import_statement" ? readImport(statement) : readRequire(statement)),
    split: (module) => [bare(module)],
    bind: ({ module, member, alias }) => ({
      local: alias ?? member ?? defaultName(module),
      path: member && member !== "*" ? [bare(module), member] : [bare(module)],
    }),
    importOf: ([module, member, ...deeper]) => (module && deeper.length === 0 ? { module, member } : undefined),
    write,
    writeBeside,
    writeClause,
    runsInOrder: (statement) => statement.kind !== "import_statement",
    isHeader: (statement) => statement.kind === "hash_bang_line" || statement.children[0]?.kind === "string",
    filesOf,
    relocated,
    alsoLoads,
  },
};

function readImport(statement: Node): ImportEntry[] {
  const source = statement.field("source");
  if (!source) return [];
  const module = source.text.slice(1, -1);
  const clause = statement.children.find(({ kind }) => kind === "import_clause");
  if (!clause) return [{ node: source, module, alias: "" }];
  return clause.children.flatMap((node): ImportEntry[] => {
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

/** A declaration that does anything besides is code, and no import. */
function readRequire(statement: Node): ImportEntry[] {
  const clauses = statement.items;
  if (!clauses.every((clause) => requiredBy(clause))) return [];
  if (clauses.length === 1) return clauses.flatMap(readClause);
  return clauses.flatMap((clause) => readClause(clause).map((entry) => ({ ...entry, clause })));
}

function requiredBy(clause: Node): string | undefined {
  return /^[^=]*=\s*require\(\s*["']([^"']+)["']\s*\)$/.exec(clause.text)?.[1];
}

function readClause(clause: Node): ImportEntry[] {
  const module = requiredBy(clause);
  const name = clause.field("name");
  if (!module || !name) return [];
  if (name.kind === "identifier") return [{ node: name, module, alias: name.text }];
  return name.items.map((node) => ({
    node,
    module,
    member: (node.field("key") ?? node).text,
    alias: node.field("value")?.text,
  }));
}

function write(imported: Import, source?: SourceFile): string {
  const { module, member, alias } = imported;
  const like = source?.bindings[0]?.node.statement;
  const end = like && !like.text.endsWith(";") ? "" : ";";
  if (source && isCommonJs(source)) {
    // A variable that is given another value later must stay one that can be.
    const old = source.bindings.find(({ local }) => local === (alias ?? member));
    const keyword = old?.node.statement.text.match(/^(?:var|let)\b/)?.[0] ?? "const";
    return `${keyword} ${writeClause(imported, like)}${end}`;
  }
  const from = quoted(module, like);
  const isWhole = !member || member === "*";
  const name = alias ?? defaultName(module);
  if (alias === "") return `import ${from}${end}`;
  const clause = isWhole ? `${member ? "* as " : ""}${name}` : `{ ${renamed(member, " as ", alias)} }`;
  return `import ${clause} from ${from}${end}`;
}

function writeClause({ module, member, alias }: Import, like: Node | undefined): string {
  const isWhole = !member || member === "*";
  const name = isWhole ? (alias ?? defaultName(module)) : `{ ${renamed(member, ": ", alias)} }`;
  return `${name} = require(${quoted(module, like)})`;
}

function quoted(module: string, like: Node | undefined): string {
  return like?.text.includes("'") ? `'${module}'` : `"${module}"`;
}

/** As Node decides it. A file that calls `require` may well be a module that should not. */
function isCommonJs({ path, text, project: { workspace } }: SourceFile): boolean {
  if (/^(import|export)\s/m.test(text) || !/\.c?js$/.test(path)) return false;
  const folders = path.split("/").map((_, depth, parts) => parts.slice(0, depth));
  const manifest = folders.map((parts) => posix.join(...parts, "package.json")).findLast((file) => workspace.has(file));
  return path.endsWith(".cjs") || !/"type":\s*"module"/.test(workspace.read(manifest ?? "package.json") ?? "");
}

function writeBeside({ module, member, alias }: Import, entry: ImportEntry): string | undefined {
  const areNamed = [member, entry.member].every((name) => name && name !== "*");
  const isTypeOnly = entry.node.statement.text.startsWith("import type");
  if (!member || !areNamed || isTypeOnly || bare(module) !== bare(entry.module)) return undefined;
  return renamed(member, entry.node.kind === "import_specifier" ? " as " : ": ", alias);
}

function renamed(member: string, word: string, alias: string | undefined): string {
  return alias && alias !== member ? member + word + alias : member;
}

function bare(module: string): string {
  return module.replace(/^node:/, "");
}

function defaultName(module: string): string {
  return posix.basename(bare(module)).replaceAll(/\W/g, "");
}

function isGuard(node: Node): boolean {
  if (node.kind === "try_statement") return node.field("handler") !== undefined;
  const isChoice = node.kind === "binary_expression" && ["??", "||", "&&"].includes(node.children[1]?.text ?? "");
  const condition = isChoice ? node.children[0] : node.field("condition");
  return condition !== undefined && (/version/i.test(condition.text) || testsWhatExists(condition));
}

/** `lib.a`, `!lib.a` or `typeof lib.a === "function"`, where `lib` is an import or a global and no value of the project's. */
function testsWhatExists(condition: Node): boolean {
  const test = condition.unbracketed;
  if (test.is("operators")) return test.items.some(testsWhatExists);
  const root = test.is("members") || test.isVariable ? test.leaves()[0]?.text : undefined;
  if (root === undefined) return false;
  return /^(?:[A-Z]|(?:globalThis|global|window|process)$)/.test(root) || isImported(root, test.source);
}

function isImported(name: string, { bindings }: SourceFile): boolean {
  return bindings.some(({ local }) => local === name);
}

/** A type in a JSDoc comment, or the `React` that classic JSX is compiled to. */
function needsUnseen(text: string, name: string): boolean {
  if (name === "React" && /<\/[\w.]*>|\/>/.test(text)) return true;
  return text.match(/@\w+ +\{.*\}/g)?.some((tag) => tag.split(/[^\w$]+/).includes(name)) ?? false;
}
