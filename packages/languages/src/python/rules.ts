import type { Rule } from "../rules.ts";

export const RULES: readonly Rule[] = [
  { type: /^(?:Syntax|Indentation|Tab)Error$/, category: "syntax", identity: "wording" },
  {
    type: /^ImportError$/,
    message: /^cannot import name '(\w+)' from '([\w.]+)'/,
    category: "import",
    identity: "names",
    suggestion: "$2 has no $1 in this version. Import it from where it lives now, or use what replaced it.",
  },
  { type: /^(?:Import|ModuleNotFound)Error$/, category: "import", identity: "names" },
  { message: /^'NoneType' object /, category: "type", identity: "symptom" },
  {
    type: /^NameError$/,
    message: /^name '(\w+)' is not defined/,
    category: "name",
    identity: "names",
    suggestion: "Define or import $1 before this line, or correct its spelling.",
  },
  { type: /^(?:Name|Attribute|UnboundLocal)Error$/, category: "name", identity: "names" },
  { type: /^TypeError$/, message: /keyword argument|required .*argument/, category: "type", identity: "names" },
  { type: /^TypeError$/, category: "type", identity: "wording" },
  { type: /^(?:Key|Index|Lookup)Error$|^StopIteration$/, category: "lookup", identity: "symptom" },
  { type: /^(?:ZeroDivision|Overflow|FloatingPoint|Arithmetic)Error$/, category: "arithmetic", identity: "symptom" },
  { type: /^RecursionError$/, category: "recursion", identity: "symptom" },
  { type: /^MemoryError$/, category: "memory", identity: "symptom" },
  { type: /Timeout/, category: "timeout", identity: "symptom" },
  { type: /^Connection\w*Error$|^(?:URL|HTTP)Error$|^gaierror$/, category: "network", identity: "wording" },
  { type: /^(?:FileNotFound|Permission|IsADirectory|FileExists|OS|EOF)Error$/, category: "io", identity: "symptom" },
  { type: /^(?:JSONDecode|Unicode\w+)Error$/, category: "format", identity: "wording" },
  { type: /^(?:AssertionError|Failed|SystemExit)$/, category: "logic", identity: "symptom" },
];
