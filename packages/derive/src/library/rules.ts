// Cures in the rewriter's terms. Patterns take their shape from the code at hand, so they name no grammar.

import type { Node, Reference, Thing } from "@reflexion/core";
import type { Pattern, Rule, Template } from "@reflexion/rewrite";
import { declarationsIn, isInImport, isSamePath, referenceOf } from "@reflexion/syntax";
import { argumentListOf, calleeOf } from "./code.ts";

const REST: Pattern = { is: "rest" };

export function referenceTo({ path, module }: Thing, { source }: Node): Reference {
  if (module === null) return { path };
  const { split, importOf, defaultMember } = source.dialect.imports;
  const depth = split(module).length;
  const member = path.length > depth ? importOf(path.slice(0, depth + 1), "member") : undefined;
  // Where a module's own name may bring in something else, only a member is sure to be found.
  return { path, via: (depth > 1 || defaultMember) && member ? { ...member, module } : { module } };
}

/** With no `to`, its import goes. */
export function moving(from: string[], to: Thing | undefined, site: Node): Rule {
  return { kind: "move", from, to: to && unshadowed(referenceTo(to, site), site), ...commonTo(site) };
}

/** Where the file calls something else by the new module's name, as after `from library import json`. */
function unshadowed(reference: Reference, site: Node): Reference {
  const { path, via } = reference;
  const { bindings, dialect } = site.source;
  const isTaken = bindings.some((other) => other.local === via?.module && !isSamePath(other.path, [via.module]));
  if (!via || via.member || !isTaken || isInImport(site)) return reference;
  const isMemberFree = declarationsIn(site.source, path.at(-1) ?? "").length === 0;
  const member = isMemberFree ? dialect.imports.importOf(path, "member") : undefined;
  return { path, via: member ?? { ...via, alias: `_${via.module}` } };
}

export function importing(thing: Thing, site: Node): Rule {
  const { path, via } = referenceTo(thing, site);
  const imported = thing.form === "module" ? via : site.source.dialect.imports.importOf(path, "member");
  const needs = { imports: imported ? [imported] : [], statements: [] };
  return { kind: "add", name: site.text, needs, ...commonTo(site) };
}

export function replacing(path: string[], into: Template, site: Node): Rule {
  return editing({ is: "splice", of: [{ is: "symbol", path }], into }, site);
}

export function renamingMember(label: Node, name: string): Rule {
  return editing(memberLike(label, renamed(label, name)), label);
}

/** `value.name(…)` becomes `name(value, …)`. */
export function passingReceiver(label: Node, call: Node, to: Thing): Rule {
  const list = argumentListOf(call);
  const hasMore = (list?.items.length ?? 0) > 0;
  const member = memberLike(label, { is: "word", text: label.text }, "A");
  const more: Pattern[] = hasMore ? [{ is: "rest", hole: "B" }] : [];
  const of = [nodeLike(call, [member, nodeLike(list, [token("("), ...more, token(")")])])];
  const into = [
    referenceTo(to, label),
    "(",
    { hole: "A", sheds: true },
    ...(hasMore ? [", ", { hole: "B" }] : []),
    ")",
  ];
  return editing({ is: "splice", of, into }, label);
}

export function renamingKeyword(label: Node, name: string): Rule {
  return editing(inItsCall(label, nodeLike(label.parent, [renamed(label, name), REST])), label);
}

export function droppingKeyword(label: Node): Rule {
  const keyword = nodeLike(label.parent, [
    { is: "word", text: label.text },
    token(label.siblings[1]?.text),
    { is: "any" },
  ]);
  return editing(inItsCall(label, { is: "splice", of: [keyword], into: [] }), label);
}

/** Removes `whole`, which is a statement or a decorator that does nothing but call `name`. */
export function dropping(whole: Node, name: Node): Rule {
  const path = referenceOf(name)?.path;
  const label = name.children.at(-1) ?? name;
  const subject: Pattern = path ? { is: "symbol", path } : memberLike(label, { is: "word", text: label.text });
  return editing({ is: "splice", of: [around(name, subject, whole)], into: [] }, name);
}

function inItsCall(label: Node, keyword: Pattern): Pattern {
  const callee = calleeOf(label);
  const list = callee?.siblings[callee.index + 1];
  if (!callee || !list || !label.parent) return keyword;
  const path = referenceOf(callee)?.path;
  const subject: Pattern = path ? { is: "symbol", path } : { is: "any" };
  return nodeLike(callee.parent, [REST, subject, around(label.parent, keyword, list)]);
}

/** The pattern for `outer`, which holds `inner` at any place among its like. */
function around(inner: Node, pattern: Pattern, outer: Node): Pattern {
  const { parent } = inner;
  return inner === outer || !parent ? pattern : around(parent, nodeLike(parent, [REST, pattern, REST]), outer);
}

function memberLike(label: Node, name: Pattern, hole?: string): Pattern {
  return nodeLike(label.parent, [{ is: "any", hole }, token(label.siblings[1]?.text), name]);
}

function renamed({ text }: Node, name: string): Pattern {
  return { is: "splice", of: [{ is: "word", text }], into: [name] };
}

function nodeLike(node: Node | undefined, children: Pattern[]): Pattern {
  return { is: "node", kind: node?.kind ?? "", children };
}

function token(text = ""): Pattern {
  return { is: "token", text };
}

function editing(pattern: Pattern, site: Node): Rule {
  return { kind: "edit", pattern: [pattern], needs: { imports: [], statements: [] }, tie: "blamed", ...commonTo(site) };
}

function commonTo({ source }: Node) {
  return { dialect: source.dialect.name, rung: 0 };
}
