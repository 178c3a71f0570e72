import { anyOf } from "@reflexion/core";
import type { Rule } from "../rules.ts";

// Errors about a module or a name that is not there.

export const IMPORTS: Rule[] = [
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
    message: /^Cannot find (?:module|package) ['"]([^'"]+)/,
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

export const NAMES: Rule[] = [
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
    message: anyOf(
      /^Cannot destructure|^Cannot convert undefined or null| is not (?:async )?iterable/,
      /^(?:undefined|null) is not an object|^can't access property|^\S+ is (?:undefined|null)$/,
    ),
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
