import type { Failure, Missing } from "@reflexion/core";
import { missingBy, type Wording } from "../missing.ts";

const RUN_TIME: Wording[] = [
  ["module", /^Cannot find module '.*node_modules[\\/](?<name>[^']+)'/],
  [
    "module",
    /^(?:Cannot find (?:module|package)|Failed to resolve import|Can't resolve|Could not resolve) ['"](?<name>[^'"]+)/,
  ],
  ["module", /^No such built-in module: (?<name>\S+)/],
  ["name", /module '(?<holder>[^']+)' does not provide an export named '(?<name>[\w$]+)'/],
  ["name", /^Named export '(?<name>[\w$]+)' not found\. The requested module '(?<holder>[^']+)'/],
  ["name", /^export '(?<name>[\w$]+)' \(\w+ as '[\w$]+'\) was not found in '(?<holder>[^']+)'/],
  ["name", /^"(?<name>[\w$]+)" is not exported by "(?<holder>[^"]+)"/],
  ["name", /^'(?<name>[\w$]+)' is not exported from '(?<holder>[^']+)'/],
  ["name", /^No matching export in "(?<holder>[^"]+)" for import "(?<name>[\w$]+)"/],
  ["name", /^'?(?<name>[\w$]+)'? is not defined/],
  // A call of an import, as compilers to CommonJS write it.
  ["name", /^\(0 ?, [\w$.]+\.(?<name>[\w$]+)\) is not a (?:function|constructor)/],
  ["name", /^(?<name>[\w$]+) is not a (?:function|constructor)/],
  // V8 gives the expression and never its type, so the holder may as well be a variable that holds a module.
  ["attribute", /^(?<holder>.+)\.(?<name>[\w$]+) is not a (?:function|constructor)/],
  ["module", /^The `(?<name>[\w:/]+)` module is deprecated/],
  [
    "name",
    /^(?:The )?`?(?:(?<holder>[\w$.]+)\.)?(?<name>[\w$]+)(?:\(\)`?|`)(?: API| behavior)? is (?:deprecated|not standardized)/,
  ],
  [
    "name",
    /^(?:Function |Method )?(?<holder>[\w$.]+)\.(?<name>[\w$]+)(?:\(\))? (?:is|was|has been) (?:deprecated|removed)/,
  ],
];

const COMPILER: Wording[] = [
  ["name", /^Module '"(?:.*node_modules\/)?(?<holder>[^"]+)"' has no (?<name>default) export/],
  ["name", /^Namespace '"?(?:.*node_modules\/)?(?<holder>[^"']+)"?' has no exported member '(?<name>[^']+)'/],
  ["name", /^Cannot find name '(?<name>[^']+)'/],
  ["name", /^(?:Module )?'"(?<holder>[^"]+)"' has no exported member (?:named )?'(?<name>[^']+)'/],
  ["name", /^Property '(?<name>[^']+)' does not exist on type 'typeof import\("(?:.*node_modules\/)?(?<holder>[^"]+)"/],
  ["attribute", /^Property '(?<name>[^']+)' does not exist on type '(?<holder>.+?)'\./],
  ["keyword", /known properties, (?:and|but) '(?<name>[^']+)' does not exist in type '(?<holder>.+?)'\./],
];

const SUBPATH =
  /^Package subpath '\.(\/[^']+)' is not defined by "exports" in .*node_modules[\\/](.+?)[\\/]package\.json/;

/** A module that is called, as its default export once was. */
const UNCALLABLE = /^This expression is not (?:callable|constructable)\.\s+Type 'typeof (?:import\(|[\w$]+')/;

/** For TypeScript too, whose programs fail in JavaScript's words. */
export function missingIn({ type, message }: Pick<Failure, "type" | "message">): Missing | undefined {
  if (type === "AssertionError") return undefined;
  if (UNCALLABLE.test(message)) return { kind: "name", name: "default" };
  const [, subpath, owner] = SUBPATH.exec(message) ?? [];
  if (owner) return { kind: "module", name: owner.replace("\\", "/") + subpath };
  return missingBy([...RUN_TIME, ...COMPILER], message);
}

export function readFromNothing({ message }: Pick<Failure, "message">): string | undefined {
  return /^Cannot read properties of undefined \(reading '([\w$]+)'\)/.exec(message)?.[1];
}
