import type { Classification, PrintedError } from "@reflexion/core";
import { words } from "../lines.ts";
import { classifyBy, isInLibrary, type Rule } from "../rules.ts";

const RULES: readonly Rule[] = [
  {
    type: /^TS2307$/,
    message: /^Cannot find module '(\.[^']*)'/,
    category: "import",
    identity: "symptom",
    suggestion: "There is no $1. Correct the path, which is relative to the importing file.",
  },
  { type: /^TS(?:2307|2305|2724|2614|2459|7016|2792)$/, category: "import", identity: "names" },
  {
    type: /^TS283[45]$/,
    category: "import",
    identity: "wording",
    suggestion: "Give the relative import the extension of the compiled file, which is .js.",
  },
  {
    type: /^TS(?:1484|1205)$/,
    category: "import",
    identity: "wording",
    suggestion: "Mark it as a type: import type, or export type.",
  },
  { type: /^TS(?:1192|1259|1479|2613|5097)$/, category: "import", identity: "wording" },
  {
    type: /^TS(?:2304|2552|2580|2583|2584|2591)$/,
    message: /^Cannot find name '([^']+)'/,
    category: "name",
    identity: "names",
    suggestion: "Declare or import $1, correct its spelling, or add the types that declare it.",
  },
  {
    // Nothing is known about these types, so the property's name says nothing.
    type: /^TS2339$/,
    message: /on type '(unknown|never|object|\{\})'/,
    category: "type",
    identity: "wording",
    gist: "Property does not exist on type $1",
    suggestion: "The value's type is $1 here. Declare its real type, or narrow it first.",
  },
  {
    type: /^TS2550$/,
    message: /^Property '([^']+)' .* option to '(\w+)'/,
    category: "name",
    identity: "names",
    gist: "Property '$1' needs lib $2",
    suggestion: 'Set "lib" in tsconfig.json to $2 or later.',
  },
  {
    type: /^TS(?:2339|2551|2550)$/,
    message: /^Property '([^']+)' does not exist on type '(.+?)'\./,
    category: "name",
    identity: "names",
    suggestion: "$2 has no $1. Correct the name, or add it to the type.",
  },
  {
    type: /^TS(?:18046|2571)$/,
    category: "type",
    identity: "wording",
    suggestion: "Narrow the unknown value first, with instanceof or typeof.",
  },
  {
    type: /^TS(?:1804[789]|253[123])$/,
    message: /^(.+) is possibly (.+)\./,
    category: "type",
    identity: "wording",
    gist: "A value is possibly $2",
    suggestion: "Handle the case where $1 is $2, with a check, ?. or a default.",
  },
  {
    type: /^TS70(?:06|31|05|34)$/,
    message: /'([^']+)' implicitly has/,
    category: "type",
    identity: "wording",
    suggestion: "Give $1 a type.",
  },
  {
    type: /^TS23(?:22|45)$/,
    message: /ype '(.+) \| (undefined|null)' is not assignable to (?:parameter of )?type '\1'/,
    category: "type",
    identity: "wording",
    gist: "A value that may be $2 is not assignable",
    suggestion: "Handle the case where this value is $2, with a check or a default.",
  },
  {
    type: /^TS2322$/,
    message: /^Type '(.+)' is not assignable to type '(.+?)'\./,
    category: "type",
    identity: "wording",
    suggestion: "This is $1 where $2 is needed. Convert or narrow the value, or correct the declared type.",
  },
  { type: /^TS(?:100[2359]|1109|1128|1160|1161|1434)$/, category: "syntax", identity: "symptom" },
  { type: /^TS1\d{3}$/, category: "syntax", identity: "wording" },
  { type: /^TS5\d{3}$/, category: "format", identity: "names" },
  { category: "type", identity: "wording" },
];

const BUILT_IN = words(`any bigint boolean never null number object string symbol undefined unknown void readonly
  Array Date Error Map Promise Record Set`);

const IN_A_PACKAGE =
  "This is in a package's types, not in your code. Use versions of it and of TypeScript that fit each other, or set skipLibCheck.";

export function classify(error: PrintedError): Classification {
  const ruled = classifyBy(RULES, error);
  const classification = isInLibrary(error) ? { ...ruled, suggestion: IN_A_PACKAGE } : ruled;
  if (classification.identity !== "wording" || classification.gist) return classification;
  return { ...classification, gist: withoutOwnNames(error.message.split(/\n|\. /, 1)[0] ?? "") };
}

/** The code says what is wrong. Of the quoted names and types, only the language's own say more. */
function withoutOwnNames(sentence: string): string {
  return sentence.replace(/'([^']*)'/g, (_, quoted: string) =>
    quoted
      .replace(/\{.*\}|"[^"]*"|^\..*/g, "_")
      .replace(/[\w$.]+/g, (name) => (BUILT_IN.has(name) ? name : "_"))
      .replace(/_(?: \| _)+/g, "_"),
  );
}
