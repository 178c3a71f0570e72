import { statSync } from "node:fs";
import { errorMessage, Problem } from "@reflexion/core";
import { readUserFile } from "@reflexion/files";
import JSON5 from "json5";
import type * as z from "zod";

/** What a settings file holds, unchecked. It may have comments and trailing commas. Absent or empty, it sets nothing. */
export function readSettings(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return {};
  if (!stats.isFile()) throw badSetting(`${file} is not a file.`, "Move it away.");
  const text = readUserFile(file);
  try {
    return text.trim() === "" ? {} : JSON5.parse(text);
  } catch (error) {
    const fault = errorMessage(error).replace(/^JSON5: (.*) at (\d+):(\d+)$/s, "$1 at line $2, column $3");
    throw badSetting(`${file} is not valid JSON: ${fault}.`, "Correct it, or move the file away.");
  }
}

/** A wrong setting names its file, its key and what is allowed. */
export function checkSettings<Value>(file: string, schema: z.ZodType<Value>, settings: unknown): Value {
  const result = schema.safeParse(settings, { reportInput: true });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) => faultsOf(issue, []));
  throw badSetting(
    `${file}: ${[...new Set(faults)].join("\n")}`,
    "Correct it, or leave the key out to get its default.",
  );
}

export function badSetting(message: string, hint: string): Problem {
  return new Problem("usage", "bad-setting", message, hint);
}

function faultsOf(issue: z.core.$ZodIssue, parents: readonly PropertyKey[]): string[] {
  const path = [...parents, ...issue.path];
  if (issue.code === "invalid_union") {
    // Where one of the choices is an object and the value is too, the fault is inside it.
    const inner = issue.errors.flat().filter((one) => one.path.length > 0 || one.code === "unrecognized_keys");
    if (inner.length > 0) return inner.flatMap((one) => faultsOf(one, path));
  }
  if (issue.code === "unrecognized_keys") {
    const parent = path.length > 0 ? keyOf(path) : "The file";
    return issue.keys.map((key) => `${keyOf([...path, key])} is not a setting. ${parent} takes ${issue.message}.`);
  }
  const wantsLiteral = issue.code === "invalid_type" && ["number", "int", "boolean"].includes(issue.expected);
  const allowed = wantsLiteral && typeof issue.input === "string" ? `${issue.message}, without quotes` : issue.message;
  return [`${path.length > 0 ? keyOf(path) : "its content"} is ${shown(issue.input)}. It takes ${allowed}.`];
}

function shown(value: unknown): string {
  if (value === undefined) return "missing";
  // JSON would call NaN and Infinity null.
  return typeof value === "number" ? String(value) : JSON.stringify(value).slice(0, 80);
}

/** `teams.mine.coder`, `protect[0]`, `projects["~/app"].env`. */
export function keyOf(path: readonly PropertyKey[]): string {
  const step = (key: PropertyKey) =>
    typeof key === "string" && /^[\w$-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return path.map(step).join("").replace(/^\./, "");
}
