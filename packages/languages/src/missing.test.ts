import { missingIn, quotedIn } from "@reflexion/core";
import { expect, test } from "vitest";
import { languages } from "./index.ts";

function missing(language, line) {
  const [, type, message] = /^(\w+): (.*)$/.exec(line);
  const found = missingIn({ language, type, message }, languages);
  return found && [found.kind, found.name, found.holder].filter(Boolean).join(" ");
}

test.for([
  ["ModuleNotFoundError: No module named 'typing.io'; 'typing' is not a package", "module typing.io"],
  ["ImportError: cannot import name 'Markup' from 'jinja2' (/env/jinja2/__init__.py)", "name Markup jinja2"],
  ["ImportError: cannot import name 'a' from partially initialized module 'b'", undefined],
  ["AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'", "name ANTIALIAS PIL.Image"],
  ["AttributeError: 'DataFrame' object has no attribute 'append'", "attribute append DataFrame"],
  ["NameError: name 'os' is not defined. Did you forget to import 'os'?", "name os"],
  ["TypeError: Field.__init__() got an unexpected keyword argument 'missing'", "keyword missing Field"],
  ["TypeError: __init__() got an unexpected keyword argument 'sparse'", "keyword sparse"],
  ["TypeError: NDFrame.fillna() got an unexpected keyword argument 'method'", "keyword method NDFrame.fillna"],
  ["AttributeError: `np.Infinity` was removed in the NumPy 2.0 release. Use `np.inf` instead.", "name Infinity numpy"],
  ["PydanticUserError: `regex` is removed. use `pattern` instead", "keyword regex"],
  [
    "PydanticImportError: `BaseSettings` has been moved to the `pydantic-settings` package.",
    "name BaseSettings pydantic",
  ],
  ["PydanticImportError: `pydantic.utils:path_type` has been removed in V2.", "name path_type pydantic.utils"],
  ["DeprecationWarning: datetime.datetime.utcnow() is deprecated and scheduled", "name utcnow datetime.datetime"],
  ["FutureWarning: DataFrame.applymap has been deprecated. Use DataFrame.map instead.", "attribute applymap DataFrame"],
  ["DeprecationWarning: 'imghdr' is deprecated and slated for removal in Python 3.13", "module imghdr"],
  ["DeprecationWarning: the imp module is deprecated in favour of importlib", "module imp"],
  ["DeprecationWarning: `in1d` is deprecated. Use `np.isin` instead.", "name in1d"],
  ["PydanticDeprecatedSince20: The `dict` method is deprecated; use `model_dump` instead.", "attribute dict"],
  ["FutureWarning: The argument 'date_parser' is deprecated and will be removed", "keyword date_parser"],
  [
    "FutureWarning: The 'delim_whitespace' keyword in pd.read_csv is deprecated",
    "keyword delim_whitespace pd.read_csv",
  ],
  ["RuntimeError: Support was removed", undefined],
  ["AssertionError: 'x' was removed", undefined],
])("Python: %s", ([line, expected]) => {
  expect(missing("python", line)).toBe(expected);
});

test.for([
  ["javascript", "Error: Cannot find module 'uuid/v4'", "module uuid/v4"],
  [
    "javascript",
    `Error: Package subpath './v4' is not defined by "exports" in /a/node_modules/uuid/package.json`,
    "module uuid/v4",
  ],
  [
    "javascript",
    "SyntaxError: The requested module 'glob' does not provide an export named 'default'",
    "name default glob",
  ],
  ["javascript", "TypeError: util.isDate is not a function", "attribute isDate util"],
  ["javascript", "DeprecationWarning: The `util.isArray` API is deprecated. Please use", "name isArray util"],
  ["typescript", "ReferenceError: total is not defined", "name total"],
  ["typescript", `TS2305: Module '"zod"' has no exported member 'Schema'.`, "name Schema zod"],
  ["typescript", "TS2339: Property 'cost' does not exist on type 'Item'.", "attribute cost Item"],
  ["go", "compile: undefined: strings.Titel", "name Titel strings"],
  ["go", "compile: c.Sum undefined (type *Cart has no field or method Sum)", "attribute Sum Cart"],
  ["rust", "E0425: cannot find function `thread_rng` in crate `rand`", "name thread_rng rand"],
  ["rust", "E0599: no method named `sum` found for struct `Cart` in the current scope", "attribute sum Cart"],
])("%s: %s", ([language, line, expected]) => {
  expect(missing(language, line)).toBe(expected);
});

test("only the first line's quotations are given, and an apostrophe opens none", () => {
  expect(quotedIn("Can't use 'a.b' with `c` or \"d\"\n'e'")).toEqual(["a.b", "c", "d"]);
});
