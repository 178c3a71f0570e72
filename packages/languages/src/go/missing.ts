import type { Failure, Missing } from "@reflexion/core";
import { missingBy, type Wording } from "../missing.ts";

const WORDINGS: Wording[] = [
  ["module", /^(?:no required module provides|cannot find module providing) package (?<name>[\w./~-]+)/],
  ["module", /^(?:package |cannot find package ")(?<name>[\w./~-]+)(?: is not in|")/],
  ["name", /^undefined: (?:(?<holder>\w+)\.)?(?<name>\w+)/],
  ["attribute", /undefined \(type \*?(?<holder>.+) has no field or method (?<name>\w+)/],
  ["keyword", /^unknown field (?<name>\w+) in struct literal of type (?<holder>[^\s,]+)/],
];

export function missingIn({ type, message }: Pick<Failure, "type" | "message">): Missing | undefined {
  return type === "compile" ? missingBy(WORDINGS, message) : undefined;
}
