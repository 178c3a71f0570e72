import type { Adviser, Codebase, PlacedFailure, ToolFix } from "@reflexion/core";
import { isMistyped } from "../advice.ts";
import { importsFor } from "./import-advice.ts";
import { vetComplaints } from "./vet.ts";

const UNUSED_IMPORT = /^"(?<module>[^"]+)" imported (?:as (?<alias>\w+) )?and not used/;
const UNKNOWN_NAME = /^undefined: (?<name>\w+)$/;
const LIKE_NAME =
  /(?:undefined: \w+\.|or method |unknown field )(?<name>\w+).*\bbut (?:does )?have (?:field |method )?(?<like>\w+)/;

/** The compiler offers no edits, but for imports and capitals its words leave one. `go vet` has edits of its own. */
export const advise: Adviser = async (failure, consultation) => {
  if (failure.type !== "compile") return [];
  const { file, line } = failure;
  const [message = ""] = failure.message.split("\n", 1);
  const withFixes = (fixes: ToolFix[]) => [{ file, line, message, cause: message, fixes }];

  const { module, alias } = UNUSED_IMPORT.exec(message)?.groups ?? {};
  if (module) {
    const reason = `Go says that the import of "${module}" is not used.`;
    return withFixes([{ reason, isGuess: false, splices: [], dropsImport: { module, alias } }]);
  }
  const unknown = UNKNOWN_NAME.exec(message)?.groups?.name;
  if (unknown) return withFixes(await importsFor(unknown, file, consultation));
  const { name, like } = LIKE_NAME.exec(message)?.groups ?? {};
  if (name && like) return withFixes(respelled(name, like, failure, consultation.codebase));
  return failure.category === "syntax" ? [] : vetComplaints(file, consultation);
};

function respelled(name: string, like: string, { file, line, frames }: PlacedFailure, codebase: Codebase): ToolFix[] {
  const source = codebase.source(file);
  const leaves = source?.leavesWith(name).filter((leaf) => leaf.line === line && leaf.text === name) ?? [];
  // The column counts bytes, and the same word may be right elsewhere on its line.
  const columnOf = (start: number) => Buffer.byteLength(source?.text.slice(source.lineStart(line), start) ?? "") + 1;
  const leaf = leaves.length === 1 ? leaves[0] : leaves.find(({ start }) => columnOf(start) === frames.at(-1)?.column);
  if (!leaf) return [];
  const reason = `Go says that there is no \`${name}\`, but there is \`${like}\`.`;
  return [
    { reason, isGuess: !isMistyped(name, like), splices: [{ file, start: leaf.start, end: leaf.end, text: like }] },
  ];
}
