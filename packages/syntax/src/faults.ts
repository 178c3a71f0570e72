import { posix } from "node:path";
import { languageOfFile, type SourceFile } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { parse } from "./parser.ts";

export interface SyntaxFault {
  line: number;
  /** `grammar` may also be valid code that is newer than the parser. */
  kind: "grammar" | "indentation";
}

const known = new WeakMap<SourceFile, SyntaxFault[]>();

/** Every place where a file does not parse, in order. It counts a token that the parser had to suppose. */
export function syntaxFaultsOf(file: SourceFile): SyntaxFault[] {
  const faults = known.get(file) ?? findFaults(file);
  known.set(file, faults);
  return faults;
}

function findFaults(file: SourceFile): SyntaxFault[] {
  // The file's own tree is of masked text, which hides some faults and makes others.
  const root = parse(file.dialect.grammars[posix.extname(file.path)] ?? "", file.text);
  const supposed = { regex: "^$", pattern: "$$ANY" };
  const found = root.findAll({ rule: { any: [{ kind: "ERROR" }, supposed] } });
  const unparsed = found.filter((node) => node.kind() === "ERROR" || !file.dialect.kinds.blocks.has(`${node.kind()}`));
  if (unparsed.length > 0) return unparsed.map((node) => ({ line: node.range().start.line + 1, kind: "grammar" }));
  const misindented = languageOfFile(languages, file.path)?.misindentedLines?.(file) ?? [];
  return misindented.map((line) => ({ line, kind: "indentation" }));
}
