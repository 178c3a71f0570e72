// What a package's type declarations say: signatures, documentation, and the types that no running code has.

import { basename } from "node:path";
import type { Node, Parameter, Parse, Thing } from "@reflexion/core";
import { textOf } from "@reflexion/files";
import type { Package } from "./package.ts";

export interface Declared {
  name: string;
  /** The class, interface, namespace or type that it is a member of. */
  owner: string | undefined;
  form: Thing["form"];
  isType: boolean;
  isNamespace: boolean;
  parameters: Parameter[] | null;
  /** The parameters and the result, as written. */
  signature: string;
  documentation: string;
  /** What follows `@deprecated`. */
  notice: string | null;
  /** The types that it extends or is made of, or that its parameters have. */
  refersTo: string[];
  file: string;
}

/** All that is declared in the files that hold a word. */
export type Declarations = (word: string) => Declared[];

const TYPES = ["interface_declaration", "type_alias_declaration"];
const CLASSES = ["class_declaration", "abstract_class_declaration"];
const OWNERS = [...TYPES, ...CLASSES, "internal_module", "enum_declaration", "variable_declarator"];
const MEMBERS = ["function_signature", "method_signature", "property_signature", "public_field_definition"];
const MOST_FILES = 25;

export function declarationsOf({ declarationFiles }: Package, parse: Parse): Declarations {
  let texts: { file: string; text: string; declared?: Declared[] }[] | undefined;
  return (word) => {
    texts ??= declarationFiles.map((file) => ({ file, text: textOf(file).replaceAll("\r\n", "\n") }));
    const isNamedFor = ({ file }: { file: string }) => Number(basename(file).startsWith(`${word}.`));
    const asWord = new RegExp(word && `(?<![\\w$])${word.replace(/\W/g, "\\$&")}(?![\\w$])`);
    const holders = texts.filter(({ text }) => asWord.test(text)).sort((a, b) => isNamedFor(b) - isNamedFor(a));
    return holders.slice(0, MOST_FILES).flatMap((each) => {
      each.declared ??= (parse(each.file, each.text)?.findAll([...OWNERS, ...MEMBERS]) ?? []).flatMap(declaredBy);
      return each.declared;
    });
  };
}

function declaredBy(node: Node): Declared[] {
  const name = node.field("name")?.text;
  if (!name || node.lineage.some(({ kind }) => kind === "formal_parameters")) return [];
  const callable = [node, ...(node.field("type")?.walk(isAroundFunction) ?? [])].find((each) =>
    each.field("parameters"),
  );
  const list = callable?.field("parameters");
  const documentation = commentAbove(node);
  const terms = list ? [list] : node.items.filter((item) => item !== node.field("name") && item !== node.field("body"));
  const isTypeName = ({ kind, parent }: Node) => kind === "type_identifier" || parent?.kind === "extends_clause";
  const declared: Declared = {
    name,
    owner: node.lineage
      .slice(1)
      .find(({ kind }) => OWNERS.includes(kind))
      ?.field("name")?.text,
    form: formOf(node, list !== undefined),
    isType: TYPES.includes(node.kind),
    isNamespace: node.kind === "internal_module",
    parameters: list ? list.items.flatMap(parameterOf) : null,
    signature:
      callable && list
        ? node.source.text.slice(list.start, (callable.field("return_type") ?? list).end).replace(/\s+/g, " ")
        : "",
    documentation,
    notice: /@deprecated\b(.*?)(?=\n@|$)/s.exec(documentation)?.[1]?.replace(/\s+/g, " ").trim() ?? null,
    refersTo: terms.flatMap((term) => term.leaves().filter(isTypeName)).map(({ text }) => text),
    file: node.source.path.replace(/^.*\/node_modules\//, ""),
  };
  return [declared];
}

/** A function with properties is declared as `(() => void) & { … }`. */
function isAroundFunction({ kind }: Node): boolean {
  return /^(?:type_annotation|(?:intersection|parenthesized|function)_type)$/.test(kind);
}

function formOf({ kind }: Node, isCallable: boolean): Thing["form"] {
  if (CLASSES.includes(kind)) return "class";
  return isCallable ? "function" : "value";
}

function parameterOf(node: Node): Parameter[] {
  const name = node.field("pattern")?.text ?? "this";
  if (name === "this") return [];
  if (name.startsWith("...")) return [{ name: name.slice(3), passed: "more-positions", default: "[]" }];
  return [{ name, passed: "position", default: node.kind === "optional_parameter" ? "undefined" : null }];
}

/** The tree has no comments, so this is read from the gap before the declaration. */
function commentAbove(node: Node): string {
  const whole =
    node.lineage.find(({ parent }) => !parent || parent.is("blocks") || parent.kind === "object_type") ?? node;
  const gap = node.source.text.slice(whole.siblings[whole.index - 1]?.end ?? 0, whole.start);
  const comment = gap.match(/\/\*\*.*?\*\//gs)?.at(-1) ?? "";
  const text = comment.slice(3, -2).replace(/^[ \t]*\*? ?/gm, "");
  return text.replace(/\{@link(?:code)? ([\w$.#]+)[^}]*\}/g, (_, name) => `\`${name.replace("#", ".")}\``).trim();
}
