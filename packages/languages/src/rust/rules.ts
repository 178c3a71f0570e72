import type { Classification, PrintedError } from "@reflexion/core";
import { words } from "../lines.ts";
import { classifyBy, isInLibrary, type Rule, saying } from "../rules.ts";

const COMPILER: Rule[] = [
  {
    // The wording depends on the macro and the receiver. The help does not.
    type: /^E0599$/,
    message: /implemented but not in scope[^\n]*\n(use [^\n]*;)/,
    category: "import",
    identity: "names",
    gist: "trait not in scope: $1",
    suggestion: "Bring the trait into scope: $1",
  },
  {
    // The code depends on where the name stands.
    type: /^E0(?:405|412|422|425|433|531)$/,
    message: /consider importing[^\n]*\n(use [^\n]*;)/,
    category: "import",
    identity: "names",
    kind: "E0425",
    gist: "not in scope: $1",
    suggestion: "Bring the name into scope: $1",
  },
  { type: /^E0432$|^E0603$/, category: "import", identity: "names" },
  {
    message: /cargo add |^no matching package|^failed to (?:download|get|select)/,
    category: "import",
    identity: "names",
  },
  { type: /^E0599$/, message: /trait bounds were not satisfied/, category: "type", identity: "wording" },
  { type: /^E0(?:405|412|422|425|433|531|560|599|609)$/, category: "name", identity: "names" },
  { message: /^cannot find (?:derive )?(?:macro|attribute)/, category: "name", identity: "names" },
  {
    type: /^E0382$/,
    message: /moved value: `(.+)`/,
    category: "type",
    identity: "wording",
    gist: "use of a moved value",
    suggestion: "$1 was moved earlier. Lend it with & there, or clone it.",
  },
  {
    type: /^E0308$/,
    message: /\n(expected .*, found .*)/,
    category: "type",
    identity: "wording",
    gist: "$1",
    suggestion: "Convert the value or correct the declared type: $1.",
  },
  {
    type: /^E0596$/,
    message: /not declared as mutable/,
    category: "type",
    identity: "wording",
    gist: "not declared as mutable",
  },
  { type: /^E0(?:277|308|369|596)$/, category: "type", identity: "wording" },
  // Any other code names one mistake.
  { type: /^E\d+$/, category: "type", identity: "wording", gist: "" },
  {
    type: /^compile$/,
    message: /^expected |delimiter|^unexpected |^unknown start of token/,
    category: "syntax",
    identity: "symptom",
  },
  { type: /^compile$/, category: "syntax", identity: "wording" },
];

const PANICS: Rule[] = [
  { message: /^assertion /, category: "logic", identity: "symptom" },
  {
    message: /^index out of bounds|out of range for|^no entry found for key|^byte index/,
    category: "lookup",
    identity: "symptom",
  },
  { message: /^attempt to /, category: "arithmetic", identity: "symptom" },
  { message: /^has overflowed its stack/, category: "recursion", identity: "symptom" },
  { message: saying(/ConnectionRefused|AddrInUse/), category: "network", identity: "symptom" },
  { message: saying(/: Os \{/), category: "io", identity: "symptom" },
  { message: saying(/: (?:Parse\w+|Utf8)Error/), category: "format", identity: "symptom" },
  {
    message: /^called `\w+::unwrap\(\)` on an? `(\w+)`/,
    category: "logic",
    identity: "symptom",
    suggestion: "This value is $1 here. Handle that case with match or ?, in place of unwrap.",
  },
  {
    message: /already (?:mutably )?borrowed|^Cannot start a runtime|^there is no reactor/,
    category: "logic",
    identity: "wording",
  },
];

/** Any other panic is an `expect` or an `assert!` in the project's own words. */
const RULES: readonly Rule[] = [...COMPILER, ...PANICS, { category: "logic", identity: "symptom" }];

const STANDARD = words(`bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize mut dyn integer float
  Arc Box HashMap HashSet Option Rc Result String Vec Clone Copy Debug Default Display Eq From Hash Iterator Ord
  PartialEq PartialOrd Send Sized Sync`);

const IN_A_CRATE = "This is inside a dependency. Check the features that it is given, or run cargo update.";

export function classify(error: PrintedError): Classification {
  const classification = classifyBy(RULES, error);
  if (error.type === "panic" || error.type === "TestFailure") return classification;
  const suggestion = isInLibrary(error) ? IN_A_CRATE : (classification.suggestion ?? helpIn(error.message));
  if (classification.identity !== "wording") return { ...classification, suggestion };
  const gist = classification.gist ?? error.message.split("\n", 1)[0] ?? "";
  return { ...classification, suggestion, gist: withoutOwnNames(gist) };
}

function helpIn(message: string): string | undefined {
  const [, help, addition] = /help: (.*)(?:\n(use .*;))?/.exec(message) ?? [];
  return help && `The compiler suggests: ${help}${addition ? `: ${addition}` : "."}`;
}

/** Of quoted code, only the standard library's names say anything about another project. */
function withoutOwnNames(text: string): string {
  return text.replace(/`([^`]*)`/g, (_, code: string) =>
    code
      .replace(/\w+::|(?<=Vec|Option|Result)<.*>/g, "")
      .replace(/[\w.]+/g, (name) => (STANDARD.has(name) ? name : "_")),
  );
}
