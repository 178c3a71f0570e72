import type { Failure, Missing } from "@reflexion/core";
import { missingBy, type Wording } from "../missing.ts";

const WORDINGS: Wording[] = [
  ["name", /^unresolved import `(?<holder>[\w:]+)::(?<name>\w+)`/],
  ["module", /^(?:unresolved import|can't find crate for) `(?<name>\w+)`/],
  ["module", /(?:undeclared crate or module|module or (?:unlinked )?crate) `(?<name>\w+)`/],
  ["name", /(?:cannot|could not) find [^`]*`(?<name>\w+)` in (?:this scope|(?:crate |module )?`(?<holder>[\w:]+)`)/],
  ["name", /use of undeclared type `(?<name>\w+)`/],
  ["attribute", /^no [\w ,]+ `(?<name>\w+)` (?:found for|on) [\w ]+ `(?:&(?:mut )?)?(?<holder>[^`]+)`/],
  ["keyword", /^(?:struct|variant) `(?<holder>[^`]+)` has no field named `(?<name>\w+)`/],
];

export function missingIn(failure: Pick<Failure, "type" | "message">): Missing | undefined {
  return isFromCompiler(failure) ? missingBy(WORDINGS, failure.message) : undefined;
}

export function isFromCompiler({ type }: Pick<Failure, "type">): boolean {
  return /^(?:E\d+|compile)$/.test(type);
}
