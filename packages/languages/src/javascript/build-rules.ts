import { builtinModules } from "node:module";
import type { Rule } from "../rules.ts";

// What bundlers and ESLint report.

const UNRESOLVED = `^(?:Can't resolve|Could not resolve|Failed to resolve import) ['"]`;

export const BUNDLERS: Rule[] = [
  {
    message: new RegExp(`${UNRESOLVED}(?:node:)?(${builtinModules.join("|")})['"]`),
    category: "import",
    identity: "names",
    gist: "a bundle needs Node's module '$1'",
    suggestion:
      "$1 is Node's, and a browser has none. Keep this code on the server, or give the bundler a fallback for it.",
  },
  {
    message: new RegExp(`${UNRESOLVED}((?:\\.|[@~]?/)[^'"]*)`),
    category: "import",
    identity: "symptom",
    suggestion: "There is no $1. Check the path, its capitals, and any alias that it starts with.",
  },
  {
    message: new RegExp(`${UNRESOLVED}([^'"]+)`),
    category: "import",
    identity: "names",
    kind: "Error",
    gist: "Cannot find module '$1'",
    suggestion: "Install the package that provides $1, or correct the name.",
  },
  {
    message:
      /^(?:export )?["']([\w$]+)["'] (?:is not exported|\(.*\) was not found in)|^No matching export in .* for import "([\w$]+)|^Export (\S+) doesn't exist/,
    category: "import",
    identity: "names",
    gist: "no export named '$1$2$3'",
    suggestion: "That module exports no $1$2$3. Import a name that it does export in this version.",
  },
  {
    message: /^Package path \S+ is not exported|^Failed to resolve entry|^Missing "\S+" specifier|^Could not load /,
    category: "import",
    identity: "names",
  },
  {
    message: /^Module parse failed/,
    category: "syntax",
    identity: "symptom",
    suggestion: "webpack cannot parse this file. If its syntax is right, give its kind of file a loader.",
  },
  {
    type: /^BuildError$/,
    message: /^(?:Unexpected|Expected|Unterminated|Parsing|Syntax|Failed to parse|The JSX syntax)/,
    category: "syntax",
    identity: "symptom",
  },
];

export const ESLINT: Rule[] = [
  { message: /^Parsing error/, category: "syntax", identity: "symptom" },
  {
    message: /^'(\S+)' is not defined/,
    category: "name",
    identity: "names",
    suggestion: "Define or import $1, or declare it as a global in ESLint's settings.",
  },
  {
    message: /\((\S+)\)$/,
    category: "format",
    identity: "names",
    gist: "$1",
    suggestion: "Change this line as the rule $1 asks.",
  },
];
