import { runInNewContext } from "node:vm";
import { Ajv, type AnySchema, type ErrorObject, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";

/** What is wrong with the value, a line each. */
export type Validate = (value: unknown) => string[];

/** A pattern can take for ever on the wrong text, and this runs in Reflexion's own process. */
const LONGEST_VALIDATION_MS = 10_000;

/** Throws if the schema is not one. The warnings name what it holds that checks nothing, such as a mistyped keyword. */
export function compileSchema(schema: unknown): { validate: Validate; warnings: string[] } {
  if (typeof schema === "boolean") return compileAs(Ajv, schema);
  if (typeof schema !== "object" || schema === null || Array.isArray(schema)) throw new Error("it must be an object");
  // An asynchronous validator answers with a promise, which would read as a pass.
  const { $schema, $async, ...rest } = schema as Record<string, unknown>;
  const draft = String($schema);
  if (draft.includes("2020-12")) return compileAs(Ajv2020, rest);
  if (draft.includes("2019-09")) return compileAs(Ajv2019, rest);
  if (/draft-0\d/.test(draft)) return compileAs(Ajv, rest);
  try {
    return compileAs(Ajv2020, rest);
  } catch {
    // With no draft named, it may be in the older one's words.
    return compileAs(Ajv, rest);
  }
}

function compileAs(Draft: typeof Ajv | typeof Ajv2019 | typeof Ajv2020, schema: AnySchema) {
  const warnings = new Set<string>();
  const warn = (message: unknown) => warnings.add(String(message).replace("strict mode: ", ""));
  const logger = { log: warn, warn, error() {} };
  const ajv = new Draft({ allErrors: true, verbose: true, strict: false, strictSchema: "log", logger });
  formats.default(ajv);
  if (!ajv.validateSchema(schema) && ajv.errors?.[0]) throw new Error(describe(ajv.errors[0]));
  const compiled = ajv.compile(schema);
  return { validate: (value: unknown) => violationsOf(compiled, value), warnings: [...warnings] };
}

function violationsOf(compiled: ValidateFunction, value: unknown): string[] {
  try {
    runInNewContext("validate()", { validate: () => compiled(value) }, { timeout: LONGEST_VALIDATION_MS });
  } catch (error) {
    const isSlow = (error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return [isSlow ? "It takes too long to match against the schema's patterns." : "It is nested too deeply to check."];
  }
  return [...new Set((compiled.errors ?? []).map(describe))];
}

/** ajv's message, with what it leaves out: the value, and what would do instead. */
function describe({ instancePath, message, params, data }: ErrorObject): string {
  const detail = params.allowedValues ?? params.allowedValue ?? params.additionalProperty ?? params.unevaluatedProperty;
  const isPlain = data === null || typeof data !== "object";
  return [
    `${instancePath || "The document"} ${message}`,
    detail === undefined ? "" : `: ${JSON.stringify(detail).slice(0, 300)}`,
    isPlain ? `, but is ${JSON.stringify(data).slice(0, 80)}` : "",
  ].join("");
}
