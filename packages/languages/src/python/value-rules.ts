import type { Rule } from "../rules.ts";

// Errors about a value of the wrong type or form.

const NOT_WELL_KNOWN = /(?!(?:NoneType|Decimal|Fraction|Timestamp|Series|DataFrame|Tensor|\w*Path)')/.source;
/** A class in quotes that is none of the well-known ones is taken for the project's. */
const OWN_CLASS = `'${NOT_WELL_KNOWN}[A-Z]\\w*'`;

export const VALUES: Rule[] = [
  {
    message: new RegExp(`^'[<>]=?' not supported between instances of ${OWN_CLASS} and ${OWN_CLASS}`),
    category: "type",
    identity: "wording",
    gist: "instances of a class have no order",
    suggestion: "Give the sort a key=, or give the class a __lt__ method.",
  },
  {
    message: new RegExp(`^(|object of type |unhashable type: )${OWN_CLASS}( object is not \\w+| has no len\\(\\)|$)`),
    category: "type",
    identity: "wording",
    gist: "$1<class>$2",
  },
  {
    message: /^(?:unsupported operand type|can only concatenate|'[<>=]+' not supported between)(?!.*NoneType)/,
    category: "type",
    identity: "wording",
    suggestion: "The two sides of this operator have different types. Convert one, or take the part that was meant.",
  },
  { type: /^TypeError$/, message: /'NoneType'|not NoneType/, category: "type", identity: "symptom" },
  {
    message: /^Object of type (\w+) is not JSON serializable/,
    category: "type",
    identity: "wording",
    suggestion: "Convert the $1 to a string, number, list or dict first, or give json a default= function.",
  },
  {
    message: /^mutable default .* for field (\w+) is not allowed/,
    category: "type",
    identity: "wording",
    gist: "mutable default for a field is not allowed",
    suggestion: "Give $1 a field(default_factory=...).",
  },
  {
    message: /^non-default argument '(\w+)' follows default argument/,
    category: "type",
    identity: "wording",
    gist: "non-default argument follows default argument",
    suggestion: "Move $1 above the fields that have defaults, or give it one.",
  },
  {
    message: /^\d+ validation errors? for [\s\S]*?[[(]type=([\w.]+)/,
    category: "format",
    identity: "wording",
    gist: "validation error: $1",
  },
  {
    message: /^(\w+) changed size during iteration/,
    category: "logic",
    identity: "wording",
    suggestion: "Loop over a copy, such as list(...), while changing the $1.",
  },
  {
    message: /^(?:invalid literal for|could not convert string to|time data |Invalid isoformat)/,
    category: "format",
    identity: "wording",
    suggestion: "This text is not in the form that the conversion expects. Clean it first, or handle that case.",
  },
  {
    type: /^Unicode\w+Error$/,
    message: /^'([\w-]+)' codec can't (\w+)/,
    category: "format",
    identity: "wording",
    gist: "$1 codec cannot $2",
    suggestion: "The text is not $1. Name its real encoding with encoding=.",
  },
  {
    message: /^Can't instantiate abstract class (\w+)/,
    category: "type",
    identity: "wording",
    gist: "Cannot instantiate an abstract class",
    suggestion: "Define every abstract method in $1.",
  },
  {
    message: /offset-naive and offset-aware datetimes/,
    category: "type",
    identity: "wording",
    gist: "offset-naive and offset-aware datetimes",
    suggestion: "Give both datetimes a time zone, as in datetime.now(timezone.utc).",
  },
  { message: /^(?:not enough|too many) values to unpack/, category: "shape", identity: "symptom" },
  { message: /^math domain error/, category: "arithmetic", identity: "symptom" },
  {
    message: /is not in list$|not in list$|(?:sequence|iterable argument is empty)$/,
    category: "lookup",
    identity: "symptom",
  },
];
