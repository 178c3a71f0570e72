import type { Rule } from "../rules.ts";

export const RULES: readonly Rule[] = [
  { type: /^AssertionError$/, category: "logic", identity: "symptom" },
  {
    message: /^Cannot find (?:module|package) |does not provide an export named/,
    category: "import",
    identity: "names",
  },
  { message: /needs an import attribute|outside a module|^require\(\) of ES/, category: "import", identity: "wording" },
  { type: /^SyntaxError$/, message: /JSON/, category: "format", identity: "wording" },
  { type: /^SyntaxError$/, category: "syntax", identity: "wording" },
  {
    type: /^ReferenceError$/,
    message: /^(\S+) is not defined/,
    category: "name",
    identity: "names",
    suggestion: "Define or import $1 before this line, or correct its spelling.",
  },
  { type: /^ReferenceError$/, category: "name", identity: "names" },
  { message: /^Cannot (?:read|set) propert|^Cannot destructure/, category: "type", identity: "symptom" },
  { message: / is not a (?:function|constructor)/, category: "name", identity: "names" },
  { message: /^Maximum call stack size/, category: "recursion", identity: "symptom" },
  {
    message: /\bE(?:CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN)\b|^fetch failed/,
    category: "network",
    identity: "wording",
  },
  { message: /^E(?:NOENT|ACCES|ISDIR|NOTDIR|EXIST)\b/, category: "io", identity: "symptom" },
  { message: /timed out/, category: "timeout", identity: "symptom" },
  { type: /^TypeError$/, category: "type", identity: "wording" },
];
