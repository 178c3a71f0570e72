// Whether a call's arguments suit a signature.

import type { Node, Parameter, Thing } from "@reflexion/core";
import { argumentListOf } from "./code.ts";

interface Passed {
  positions: number;
  keywords: string[];
  /** Some are unpacked from a value, so there may be any number more. */
  isOpen: boolean;
}

export function takes({ form, parameters, isAsync }: Thing, call: Node): boolean {
  // The old one may have been done when it returned, or have taken a callback that this one would never call.
  if (form === "value" || form === "module" || (isAsync && !isAwaited(call))) return false;
  if (!parameters) return true;
  const { positions, keywords } = passedBy(call);
  const has = (passed: Parameter["passed"]) => parameters.some((parameter) => parameter.passed === passed);
  const named = parameters.filter(isKeyword).map(({ name }) => name);
  const takesPositions = has("more-positions") || positions <= parameters.filter(isPositional).length;
  const takesKeywords = has("more-keywords") || keywords.every((keyword) => named.includes(keyword));
  return takesPositions && takesKeywords && unmet(parameters, call).length === 0;
}

/** The parameters that the call could still name. */
export function unused(parameters: readonly Parameter[], call: Node): Parameter[] {
  const { positions, keywords } = passedBy(call);
  const filled = parameters.filter(isPositional).slice(0, positions);
  return parameters.filter((each) => isKeyword(each) && !filled.includes(each) && !keywords.includes(each.name));
}

/** The required parameters that the call gives no value. */
export function unmet(parameters: readonly Parameter[], call: Node): Parameter[] {
  const { positions, isOpen } = passedBy(call);
  const unfilled = parameters.filter(({ passed }) => passed === "position").slice(positions);
  return isOpen ? [] : [...unfilled, ...unused(parameters, call)].filter((parameter) => parameter.default === null);
}

/** The arguments that have no position left, each with the name that comes next in the signature. All or none. */
export function surplusOf(parameters: readonly Parameter[], call: Node): { argument: Node; name: string }[] {
  const { positions, keywords, isOpen } = passedBy(call);
  const surplus = argumentListOf(call)?.items.slice(parameters.filter(isPositional).length, positions) ?? [];
  const names = parameters.filter(({ passed }) => passed === "keyword").map(({ name }) => name);
  const named = surplus.flatMap((argument, index) => {
    const name = names[index];
    return name && !keywords.includes(name) ? [{ argument, name }] : [];
  });
  return isOpen || named.length < surplus.length ? [] : named;
}

function isAwaited({ parent }: Node): boolean {
  const next = parent?.is("members") ? parent.children.at(-1) : parent?.children[0];
  return /^(?:await|then|catch|finally)$/.test(next?.text ?? "");
}

function passedBy(call: Node): Passed {
  const items = argumentListOf(call)?.items ?? [];
  const plain = items.filter(({ text }) => !/^(?:\*|\.\.\.\S)/.test(text));
  const keywords = plain.filter((item) => item.is("keywords")).map(({ children }) => children[0]?.text ?? "");
  return { positions: plain.length - keywords.length, keywords, isOpen: plain.length < items.length };
}

function isPositional({ passed }: Parameter): boolean {
  return passed === "position" || passed === "either";
}

function isKeyword({ passed }: Parameter): boolean {
  return passed === "keyword" || passed === "either";
}
