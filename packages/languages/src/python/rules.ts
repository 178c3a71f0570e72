import type { Rule } from "../rules.ts";
import { saying } from "../rules.ts";
import { DATA_RULES, LEAKAGE, MISUSES } from "./data-rules.ts";
import { IMPORTS, NAMES } from "./name-rules.ts";
import { TOOL_RULES } from "./tool-rules.ts";
import { VALUES } from "./value-rules.ts";

/** Types that settle the category whatever their message says, since it is the program's data. */
const SYMPTOMS: Rule[] = [
  { type: /^(?:AssertionError|Failed|DocTestFailure|SystemExit)$/, category: "logic", identity: "symptom" },
  {
    type: /^KeyError$/,
    message: /^(.{1,60})$/,
    category: "lookup",
    identity: "symptom",
    suggestion: "There is no key $1 here. Check its spelling against the keys that exist, or handle its absence.",
  },
  { type: /^(?:Key|Index|Lookup)Error$|^StopIteration$/, category: "lookup", identity: "symptom" },
  { type: /^(?:ZeroDivision|Overflow|FloatingPoint|Arithmetic)Error$/, category: "arithmetic", identity: "symptom" },
  { type: /^RecursionError$/, category: "recursion", identity: "symptom" },
  {
    type: /^FileNotFoundError$/,
    message: /: ('.+')$/m,
    category: "io",
    identity: "symptom",
    suggestion: "There is no $1. A relative path starts from the folder where the command runs.",
  },
  {
    type: /^(?:FileNotFound|Permission|IsADirectory|NotADirectory|FileExists|EOF)Error$/,
    category: "io",
    identity: "symptom",
  },
];

const BY_TYPE: Rule[] = [
  { type: /Timeout|^timeout$/, category: "timeout", identity: "symptom" },
  {
    type: /Connect\w*Error$|^(?:URL|HTTP\w*|SSL\w*|MaxRetry|Proxy)Error$|^gaierror$/,
    category: "network",
    identity: "wording",
  },
  {
    message: saying(/network is unreachable|address already in use|connection refused/),
    category: "network",
    identity: "wording",
  },
  { message: saying(/timed out/), category: "timeout", identity: "symptom" },
  { type: /^(?:OS|IO|BrokenPipe)Error$|^UnsupportedOperation$/, category: "io", identity: "wording" },
  {
    type: /(?:Decode|Encode|Parser?|Scanner|Validation|Unpickling|EmptyData)Error$/,
    category: "format",
    identity: "wording",
  },
  { type: /^mypy$/, message: /\[(?:attr-defined|name-defined|import[\w-]*)\]$/, category: "name", identity: "names" },
  { type: /TypeError$|^mypy$/, category: "type", identity: "wording" },
  { type: /^(?:Value|NotImplemented)Error$/, message: /./, category: "logic", identity: "wording" },
];

export const RULES: readonly Rule[] = [
  ...TOOL_RULES,
  {
    type: /^SyntaxError$/,
    message: /^Missing parentheses in call to '(\w+)'/,
    category: "syntax",
    identity: "wording",
    suggestion: "This is Python 2. Call $1 as a function.",
  },
  // These words fit any slip of the hand.
  { type: /^SyntaxError$/, message: /^invalid syntax$/, category: "syntax", identity: "symptom" },
  { type: /^(?:Syntax|Indentation|Tab)Error$/, category: "syntax", identity: "wording" },
  LEAKAGE,
  ...MISUSES,
  ...SYMPTOMS,
  ...IMPORTS,
  ...NAMES,
  ...DATA_RULES,
  ...VALUES,
  ...BY_TYPE,
];
