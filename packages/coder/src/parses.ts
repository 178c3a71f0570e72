import { errorMessage, type Revision } from "@reflexion/core";
import { codebaseOf, syntaxFaultsOf } from "@reflexion/syntax";

/**
 * Why a changed file no longer parses. One that the grammar could not read before is left to the check: it may use
 * syntax that is newer than the parser.
 */
export function syntaxProblem(path: string, { before, after }: Revision): string | undefined {
  if (path.endsWith(".json")) return jsonProblem(before.read(path) ?? "null", after.read(path) ?? "");
  const [old, file] = [codebaseOf(before).source(path), codebaseOf(after).source(path)];
  const [fault] = file ? syntaxFaultsOf(file) : [];
  if (!file || !fault || (old && syntaxFaultsOf(old).length > 0)) return undefined;
  const quoted = JSON.stringify(file.text.split("\n")[fault.line - 1]?.slice(0, 120) ?? "");
  return fault.kind === "indentation"
    ? `line ${fault.line} would be wrongly indented: ${quoted}. Indent as the lines around it do.`
    : `it would not parse, from line ${fault.line}: ${quoted}. Write whole statements, and close every bracket.`;
}

function jsonProblem(before: string, after: string): string | undefined {
  const fault = jsonFault(after);
  // Some such files, like tsconfig.json, allow comments.
  return fault && !jsonFault(before) ? `it would not be JSON: ${fault}` : undefined;
}

function jsonFault(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return errorMessage(error);
  }
}
