import { isInLibrary, type Rule } from "../rules.ts";
import { isFromBrowser } from "./browser.ts";
import { BUNDLERS, ESLINT } from "./build-rules.ts";

// Errors whose cause depends on where the code ran, or on the tool that read it.

const ES_SYNTAX =
  /^Cannot use import statement outside a module|^Unexpected token '?export|^Cannot use 'import\.meta' outside/;

const BROWSER: Rule[] = [
  {
    message: /^(require|module|exports|__dirname|__filename) is not defined/,
    category: "name",
    identity: "names",
    gist: "$1 is not defined in a browser",
    suggestion: "A browser has no $1. Use import and export, or have the bundler convert the CommonJS that uses it.",
  },
  {
    message: /^(process|global|Buffer) is not defined/,
    category: "name",
    identity: "names",
    suggestion: "$1 is Node's, and a browser has none. Have the bundler define it, or keep this code on the server.",
  },
  {
    message: ES_SYNTAX,
    category: "import",
    identity: "names",
    gist: "module syntax in a classic script",
    suggestion: 'Load this script with <script type="module">, or bundle it.',
  },
  {
    message: /^(?:Unexpected token|expected expression, got) '<'$/,
    category: "syntax",
    identity: "symptom",
    suggestion: "The server sent HTML where a script was asked for. Check the script's address.",
  },
];

/** No other runtime has these words. */
const BROWSERS_WORDS: Rule[] = [
  {
    message: /blocked by CORS policy|^Cross-Origin Request Blocked/,
    category: "network",
    identity: "names",
    gist: "blocked by CORS policy",
    suggestion: "The server must allow this page's origin in its response headers, or be reached through a proxy.",
  },
  {
    message: /^Failed to load module script/,
    category: "import",
    identity: "wording",
    suggestion: "The server sent something other than JavaScript, often its fallback page. Check the script's address.",
  },
  {
    message: /^Failed to resolve module specifier ["']([^"']+)/,
    category: "import",
    identity: "wording",
    gist: "Failed to resolve a bare module specifier",
    suggestion: "A browser cannot find $1 by its name. Bundle the page, or add an import map.",
  },
  { message: /^Failed to fetch dynamically imported module/, category: "import", identity: "wording" },
  {
    message: /^Failed to fetch$|^NetworkError when attempting|^Load failed$/,
    category: "network",
    identity: "wording",
  },
];

const MODULE_FORMATS: Rule[] = [
  {
    message: /^require\(\) of ES Module .* from .*node_modules[\\/]((?:@[\w.-]+[\\/])?[\w.-]+)/,
    category: "import",
    identity: "wording",
    suggestion:
      "$1 requires a package that is now an ES module, which is no fault of your code. " +
      "Upgrade $1, or use Node 22.12 or later, which can require one.",
  },
  {
    message: ES_SYNTAX,
    when: (error) => isInLibrary(error) && /jest/i.test(error.output) && !/jest-/.test(error.frames.at(-1)?.file ?? ""),
    category: "import",
    identity: "names",
    gist: "Jest cannot load a dependency that is an ES module",
    suggestion:
      "This dependency ships only ES modules, and Jest transforms nothing in node_modules. " +
      "Exempt it in transformIgnorePatterns, or point moduleNameMapper at a CommonJS build of it.",
  },
  {
    message: ES_SYNTAX,
    when: ({ output }) => /Jest encountered|jest-runtime/.test(output),
    category: "import",
    identity: "names",
    gist: "Jest cannot load an ES module",
    suggestion:
      "Jest runs this file as CommonJS. Give it a transform, such as babel-jest or ts-jest, that covers the file.",
  },
  {
    message: ES_SYNTAX,
    when: ({ frames }) => frames.at(-1)?.file.includes("node_modules") === true,
    category: "import",
    identity: "wording",
    suggestion: "This dependency's file is written for a bundler. Bundle it, or import the package's build for Node.",
  },
  {
    message: /^Unexpected identifier 'assert'/,
    category: "syntax",
    identity: "names",
    suggestion: 'Node 22 dropped import assertions. Write with { type: "json" } in place of assert { type: "json" }.',
  },
];

export const SETTING_RULES: readonly Rule[] = [
  { type: /DeprecationWarning$/, category: "deprecation", identity: "names" },
  ...BROWSER.map((rule) => ({ ...rule, when: isFromBrowser })),
  {
    type: /^ReferenceError$/,
    message: /^(window|document|localStorage|navigator|self) is not defined/,
    category: "name",
    identity: "names",
    suggestion:
      "$1 is a browser's, and this ran outside one. Use it only in the browser, or give the tests a DOM such as jsdom.",
  },
  {
    message: /digital envelope routines::unsupported/,
    category: "import",
    identity: "names",
    gist: "digital envelope routines: unsupported",
    suggestion:
      "The OpenSSL of Node 17 and later refuses an old algorithm, most often webpack 4's MD4. " +
      "Upgrade the package that asks for it, or set NODE_OPTIONS=--openssl-legacy-provider until you can.",
  },
  ...BROWSERS_WORDS,
  ...MODULE_FORMATS,
  ...BUNDLERS,
  ...ESLINT.map((rule) => ({ ...rule, type: /^ESLint$/ })),
];
