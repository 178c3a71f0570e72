import { type Rule, saying } from "../rules.ts";
import { IMPORTS, NAMES } from "./name-rules.ts";
import { SETTING_RULES } from "./setting-rules.ts";

const SYNTAX: Rule[] = [
  {
    message: /is not valid JSON|in JSON at position|after JSON at position|end of JSON input/,
    category: "format",
    identity: "symptom",
    suggestion: "The text is not JSON. Print its start: it may be empty, HTML, or already parsed.",
  },
  {
    message: /^await is only valid in async/,
    category: "syntax",
    identity: "wording",
    suggestion: "Make the enclosing function async, and await it where it is called.",
  },
  {
    message: /^Identifier '([\w$]+)' has already been declared/,
    category: "syntax",
    identity: "wording",
    gist: "Identifier has already been declared",
    suggestion: "Remove or rename one declaration of $1.",
  },
  {
    message:
      /^Unexpected (?:token|identifier|end of input|string|number)|^Invalid or unexpected token|^missing \)|^Transform failed/,
    category: "syntax",
    identity: "symptom",
  },
  { type: /^SyntaxError$/, category: "syntax", identity: "wording" },
];

const RUN_TIME: Rule[] = [
  { message: /^Maximum call stack size/, category: "recursion", identity: "symptom" },
  {
    message: /heap out of memory|^Array buffer allocation failed|^Invalid string length/,
    category: "memory",
    identity: "wording",
  },
  {
    message: /\b(ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|EADDRINUSE)\b/,
    category: "network",
    identity: "wording",
    gist: "$1",
  },
  { message: saying(/fetch failed|socket hang up|status code \d/), category: "network", identity: "wording" },
  {
    message: /^ENOENT: .*('.+')/,
    category: "io",
    identity: "symptom",
    suggestion: "There is no $1. A relative path starts from the folder where the command runs.",
  },
  { message: /^E(?:NOENT|ACCES|PERM|ISDIR|NOTDIR|EXIST|ROFS|NOSPC|MFILE)\b/, category: "io", identity: "symptom" },
  {
    message: saying(/timed out|exceeded timeout|ETIMEDOUT|due to timeout|timeout of \d+ms exceeded/),
    category: "timeout",
    identity: "symptom",
  },
  { message: /^Division by zero/, category: "arithmetic", identity: "symptom" },
  { message: /^Invalid (?:URL|time value)/, category: "format", identity: "wording" },
  {
    message: /^Assignment to constant variable/,
    category: "type",
    identity: "wording",
    suggestion: "Declare the variable with let, or assign to a new one.",
  },
  {
    message: /^Class constructor ([\w$]+) cannot be invoked without/,
    category: "type",
    identity: "wording",
    gist: "Class constructor cannot be invoked without new",
    suggestion: "Call it as new $1().",
  },
  {
    message:
      /^(The "[\w.[\]]+" (?:argument|property) must be [^.]*)\. Received (undefined|null|type \w+|an instance of \w+)/,
    category: "type",
    identity: "wording",
    gist: "$1, and is $2",
  },
  {
    message: /^Cannot assign to read only property|^Cannot add property/,
    category: "type",
    identity: "wording",
    gist: "Cannot change a frozen object",
  },
  { message: /BigInt|^Converting circular structure|^Reduce of empty array/, category: "type", identity: "wording" },
  { type: /^TypeError$/, category: "type", identity: "wording" },
  { type: /^RangeError$/, category: "logic", identity: "wording" },
];

export const RULES: readonly Rule[] = [
  { type: /^AssertionError$/, category: "logic", identity: "symptom" },
  // What node:test says of a file that exited with a code and no trace.
  { message: /^test failed$/, category: "unknown", identity: "symptom" },
  ...SETTING_RULES,
  ...IMPORTS,
  ...NAMES,
  ...SYNTAX,
  ...RUN_TIME,
];
