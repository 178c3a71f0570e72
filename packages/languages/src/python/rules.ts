import type { Rule } from "../rules.ts";
import { saying } from "../rules.ts";
import { DATA_RULES, LEAKAGE, MISUSES } from "./data-rules.ts";

const IMPORTS: Rule[] = [
  {
    message: /^cannot import name '(\w+)' from partially initialized module '([\w.]+)'/,
    category: "import",
    identity: "wording",
    gist: "cannot import a name from a partially initialized module",
    suggestion:
      "$2 is part of an import cycle. Import $1 inside the function that uses it, or move it to a third module.",
  },
  {
    message: /^cannot import name '(\w+)' from '([\w.]+)'/,
    category: "import",
    identity: "names",
    // `from m import x` and `m.x` fail for one reason, and have one cure.
    kind: "AttributeError",
    gist: "module '$2' has no attribute '$1'",
    suggestion: "$2 has no $1 in this version. Import it from where it lives now, or use what replaced it.",
  },
  {
    message: /^No module named '([\w.]+)\.(\w+)'/,
    category: "import",
    identity: "names",
    suggestion: "$1 has no module $2 in this version. Import from where its contents live now.",
  },
  {
    message: /^No module named '(\w+)'/,
    category: "import",
    identity: "names",
    suggestion: "Install the package that provides $1, or correct the name if it is mistyped or was removed.",
  },
  { type: /ImportError$|^ModuleNotFoundError$/, category: "import", identity: "names" },
];

const NAMES: Rule[] = [
  {
    message: /^'NoneType' object |^cannot unpack non-iterable NoneType|^(?:object|argument) of type 'NoneType'/,
    category: "type",
    identity: "symptom",
    suggestion: "A value here is None. Find the call that returned nothing, and correct it or handle that case.",
  },
  {
    type: /^NameError$/,
    message: /^name '(\w+)' is not defined/,
    category: "name",
    identity: "names",
    suggestion: "Define or import $1 before this line, or correct its spelling.",
  },
  {
    type: /^UnboundLocalError$/,
    message: /variable '(\w+)'/,
    category: "name",
    identity: "wording",
    gist: "local variable used before it has a value",
    suggestion: "Give $1 a value on every path before this line, or declare it global or nonlocal.",
  },
  {
    message: /^'\w+' object has no attribute '((?:assert|fail)[A-Z]\w+)'/,
    category: "name",
    identity: "names",
    gist: "a test case has no attribute '$1'",
    suggestion: "unittest has no $1 in this version. Use the method that it was an alias of.",
  },
  {
    message: /^property '(\w+)' of '\w+' object has no setter/,
    category: "name",
    identity: "wording",
    gist: "a property has no setter",
    suggestion: "Give $1 a setter, or assign to the attribute behind it.",
  },
  {
    type: /^AttributeError$/,
    message: /^(?:module |type object )?'([\w.]+)' (?:object )?has no attribute '(\w+)'/,
    category: "name",
    identity: "names",
    suggestion: "$1 has no $2. Check the spelling, and what replaced it if this version removed it.",
  },
  { type: /^(?:Name|Attribute)Error$/, category: "name", identity: "names" },
  {
    type: /^TypeError$/,
    message: /unexpected keyword argument '(\w+)'/,
    category: "type",
    identity: "names",
    suggestion: "This function takes no $1 in this version. Use the argument that replaced it, or leave it out.",
  },
  {
    type: /^TypeError$/,
    message: /missing \d+ required [\w-]+ arguments?: (.*)/,
    category: "type",
    identity: "names",
    suggestion: "Pass $1 in this call.",
  },
  {
    message: /^\w+\.(\w+)\(\) takes 0 positional arguments but 1 was given/,
    category: "type",
    identity: "wording",
    gist: "a method takes no self",
    suggestion: "Give $1 a self parameter, or make it a static method.",
  },
  { type: /^TypeError$/, message: /keyword argument|positional arguments? but/, category: "type", identity: "names" },
];

const NOT_WELL_KNOWN = /(?!(?:NoneType|Decimal|Fraction|Timestamp|Series|DataFrame|Tensor|\w*Path)')/.source;
/** A class in quotes that is none of the well-known ones is taken for the project's. */
const OWN_CLASS = `'${NOT_WELL_KNOWN}[A-Z]\\w*'`;

const VALUES: Rule[] = [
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
