import { type Check, errorMessage, type Failure, fenced, Problem, type Workspace, withChanges } from "@reflexion/core";
import { type Criterion, finding, printing, running, type Subject } from "./criterion.ts";
import type { Validate } from "./validator.ts";

const MOST_VIOLATIONS = 15;

/** A JSON document, or what a program prints, has to satisfy a JSON Schema. `name` is for messages. */
export async function schemaCriterion(text: string, name: string, subject: Subject): Promise<Criterion> {
  const { compileSchema } = await import("./validator.ts");
  const { language, target, isDocument } = subject;
  try {
    const schema: unknown = JSON.parse(text.replace(/^\ufeff/, ""));
    const { validate, warnings } = compileSchema(schema);
    const what = isDocument ? target : "The program must print one JSON value and nothing else. That";
    return {
      background: `${what} must satisfy this JSON Schema:\n${fenced(JSON.stringify(schema), "json")}`,
      warnings: warnings.map((warning) => `${name}: ${warning}`),
      check: ({ execute, workspace }) =>
        isDocument
          ? documentCheck(workspace, target, validate)
          : printing(running(execute, subject, language.runSetup(target)), "schema", (stdout) =>
              faultIn(stdout, validate),
            ),
    };
  } catch (error) {
    const cause = error instanceof SyntaxError && error.message.includes("JSON") ? "JSON" : "JSON Schema";
    const hint = "Give one file of JSON Schema (draft 7, 2019-09 or 2020-12), with every $ref inside it.";
    throw new Problem(
      "usage",
      "bad-schema",
      `${name} is not valid ${cause}: ${syntaxFault(error, text).message}`,
      hint,
    );
  }
}

/** Nothing is executed, so it needs no sandbox. */
function documentCheck(workspace: Workspace, target: string, validate: Validate): Check {
  return async (changes) => {
    const failure = faultIn(withChanges(workspace, changes).read(target) ?? "", validate, target);
    const observed = { counts: null, stdout: "", durationMs: 0 };
    return failure
      ? { kind: "failed", failures: [failure], ...observed }
      : { kind: "passed", evidence: "schema", ...observed };
  };
}

function faultIn(text: string, validate: Validate, file?: string): Failure | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message, line } = syntaxFault(error, text);
    const suggestion = "Give strict JSON: double quotes, commas between items, no comments and no text around it.";
    const place = file && line ? { file, line } : undefined;
    return finding({ category: file ? "syntax" : "format", type: "InvalidJson", message, suggestion }, place);
  }
  const violations = validate(value);
  if (violations.length === 0) return undefined;
  const more = violations.length - MOST_VIOLATIONS;
  const message = [...violations.slice(0, MOST_VIOLATIONS), ...(more > 0 ? [`(and ${more} more)`] : [])].join("\n");
  const suggestion = "Change the values that are named, and keep the rest.";
  return finding({ category: "format", type: "SchemaViolation", message, suggestion });
}

/** The parser counts characters, and a reader counts lines. */
function syntaxFault(error: unknown, text: string): { message: string; line?: number } {
  const [, fault, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(errorMessage(error)) ?? [];
  if (!fault) return { message: errorMessage(error) };
  const lines = text.slice(0, Number(position)).split("\n");
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return { message: `${fault} at line ${lines.length}, column ${column}`, line: lines.length };
}
