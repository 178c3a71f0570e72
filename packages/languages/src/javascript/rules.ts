import { type Rule, saying } from "../rules.ts";

const IMPORTS: Rule[] = [
  {
    message: /^Cannot find module '.*node_modules[\\/]([^']+)'/,
    category: "import",
    identity: "names",
    gist: "Cannot find module '$1'",
    suggestion: "The installed package has no $1. Add the file's extension, or import from where it lives now.",
  },
  {
    message: /^Cannot find module '[^']*[\\/]([^'.\\/]+)' imported from/,
    category: "import",
    identity: "wording",
    gist: "Cannot find an ES module that is imported with no extension",
    suggestion: "An ES module import needs the file's extension, as in ./$1.js.",
  },
  {
    message: /^Cannot find module '((?:\.|\/|[A-Z]:)[^']*)'/,
    category: "import",
    identity: "symptom",
    suggestion: "There is no $1. Correct the path, which is relative to the importing file.",
  },
  {
    message: /^(?:Cannot find (?:module|package)|Failed to resolve import) ['"]([^'"]+)/,
    category: "import",
    identity: "names",
    gist: "Cannot find module '$1'",
    suggestion: "Install the package that provides $1, or correct the name.",
  },
  {
    message: /^Named export '([\w$]+)' not found\. The requested module '([^']+)' is a CommonJS/,
    category: "import",
    identity: "wording",
    gist: "Named export not found in a CommonJS module",
    suggestion: "$2 is CommonJS. Import its default export, and take $1 from that.",
  },
  {
    message: /module '([^']+)' does not provide an export named '([\w$]+)'/,
    category: "import",
    identity: "names",
    suggestion: "$1 exports no $2. Export it, or import the name that it does export.",
  },
  {
    message: /needs an import (?:attribute|assertion)/,
    category: "import",
    identity: "wording",
    gist: "Module needs an import attribute of type json",
    suggestion: 'Add with { type: "json" } to the import.',
  },
  {
    message: /^Cannot use import statement outside a module|^Unexpected token 'export'/,
    category: "import",
    identity: "wording",
    suggestion: 'This file is read as CommonJS. Name it .mjs, or set "type": "module" in package.json.',
  },
  {
    message: /^require\(\) of ES Module|^Directory import |^Unknown file extension/,
    category: "import",
    identity: "wording",
  },
  { message: /^Package subpath |^No "exports" main|^No such built-in module/, category: "import", identity: "names" },
];

const NAMES: Rule[] = [
  {
    // Node adds "in ES module scope" only when the error ends the process.
    message: /^(__dirname|__filename|require|module|exports) is not defined/,
    category: "name",
    identity: "names",
    gist: "$1 is not defined",
    suggestion: "An ES module has no $1. Use import, export and import.meta in its place.",
  },
  {
    type: /^ReferenceError$/,
    message: /^(\S+) is not defined/,
    category: "name",
    identity: "names",
    suggestion: "Define or import $1 before this line, or correct its spelling.",
  },
  {
    message: /^Cannot access '([\w$]+)' before initialization/,
    category: "name",
    identity: "wording",
    gist: "Cannot access a variable before initialization",
    suggestion: "Move the declaration of $1 above its first use, or break the import cycle.",
  },
  { type: /^ReferenceError$/, category: "name", identity: "wording" },
  {
    message: /^Cannot (?:read|set) propert\w+ .*?of (undefined|null)/,
    category: "type",
    identity: "symptom",
    suggestion: "A value here is $1. Find where it should have been set, or handle that case.",
  },
  {
    message: /^Cannot destructure|^Cannot convert undefined or null| is not (?:async )?iterable/,
    category: "type",
    identity: "symptom",
  },
  {
    message: /^(\S+)\.(?:map|filter|forEach|reduce|push|join|then|split|trim|includes|toFixed) is not a function/,
    category: "type",
    identity: "symptom",
    suggestion: "$1 is not the kind of value that this line expects. Check what it holds, and for a missing await.",
  },
  {
    message: /^(.+) is not a (function|constructor)/,
    category: "name",
    identity: "names",
    suggestion: "Check the spelling of $1, how it is exported, and that this version has such a $2.",
  },
];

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
  { message: saying(/timed out|exceeded timeout|ETIMEDOUT|due to timeout/), category: "timeout", identity: "symptom" },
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
  ...IMPORTS,
  ...NAMES,
  ...SYNTAX,
  ...RUN_TIME,
];
