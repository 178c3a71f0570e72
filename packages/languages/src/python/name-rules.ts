import type { Rule } from "../rules.ts";
import { REMOVED } from "./modules.ts";

// Errors about a module, a name or an argument that is not there.

export const IMPORTS: Rule[] = [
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
    message: new RegExp(`^No module named '(${[...REMOVED].join("|")})'`),
    category: "import",
    identity: "names",
    isAnywhere: true,
    suggestion: "$1 was removed from Python or from its tools. Use what replaced it.",
  },
  {
    message: /^No module named '(\w+)'/,
    category: "import",
    identity: "names",
    suggestion: "Install the package that provides $1, or correct the name if it is mistyped or was removed.",
  },
  { type: /ImportError$|^ModuleNotFoundError$/, category: "import", identity: "names" },
];

export const NAMES: Rule[] = [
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
