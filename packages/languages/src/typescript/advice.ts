import { join } from "node:path";
import {
  type Adviser,
  type Complaint,
  type Consultation,
  type PlacedFailure,
  quotedIn,
  type SourceFile,
  type Splice,
  type ToolFix,
} from "@reflexion/core";
import { objectsIn, type Replacement, splicesOf } from "../advice.ts";
import { holdsWord } from "../packages.ts";
import script from "./import-fixes.mjs?raw";
import { respellings } from "./spellings.ts";

interface Answer {
  file: string;
  project: string;
  line: number;
  column: number;
  fixes: { title: string; edits: Replacement[] }[];
}

const SCRIPT = ".reflexion/import-fixes.mjs";
/** The errors that an import may cure. */
const UNKNOWN_NAME = ["TS2304", "TS2552", "TS2503", "TS2833", "TS2686", "TS18004"];
const MOST_FILES = 200;

export const advise: Adviser = async (failure, consultation) => {
  const complaints = UNKNOWN_NAME.includes(failure.type) ? await missingImports(failure, consultation) : [];
  const { file, line, message } = failure;
  const isHere = (complaint: Complaint) => complaint.file === file && complaint.line === line;
  const here = complaints.find(isHere) ?? { file, line, message, cause: message, fixes: [] };
  // The very name, imported, comes before a like one.
  const likeNames = respellings(failure, consultation.codebase).map((fix) => ({
    ...fix,
    isGuess: fix.isGuess || here.fixes.length > 0,
  }));
  return [{ ...here, fixes: [...here.fixes, ...likeNames] }, ...complaints.filter((other) => !isHere(other))];
};

/** Starting the compiler is the cost, so it is asked about every file that holds the name. */
async function missingImports(failure: PlacedFailure, consultation: Consultation): Promise<Complaint[]> {
  const { codebase, root, locate } = consultation;
  const [name] = quotedIn(failure.message);
  const dialect = codebase.source(failure.file)?.dialect;
  if (!name || !dialect) return [];
  const lacksIt = ({ text, bindings }: SourceFile) =>
    holdsWord(text, name) && !bindings.some(({ local }) => local === name);
  const holders = codebase.sourcesWith(name, dialect, MOST_FILES).filter(lacksIt);
  const files = [...new Set([...holders.map(({ path }) => path), failure.file])].map((path) => join(root, path));
  const command = ["node", SCRIPT, name, failure.type.slice("TS".length), ...files];
  const { stdout } = await consultation.ask({ command, helpers: { [SCRIPT]: script } });

  return objectsIn<Answer>(stdout).flatMap(({ project, line, column, fixes = [], ...answer }) => {
    const file = locate(answer.file ?? "");
    const source = file && codebase.source(file);
    if (!source || !line) return [];
    const offered = distinct(fixes, name, source).flatMap(({ title, edits }): ToolFix[] => {
      const splices = splicesOf(edits, "units", consultation)?.map((splice) => reindented(splice, source));
      return splices ? [{ reason: `TypeScript says: ${title}.`, isGuess: false, splices }] : [];
    });
    // A file of another tsconfig.json may be none of this check's business.
    return { file: source.path, line, column, message: name, cause: `${project} ${name}`, fixes: offered };
  });
}

/** The server indents a new entry of a list by its own settings, and not as the entries around it are. */
function reindented(splice: Splice, source: SourceFile): Splice {
  const indent = source.indentAt(splice.start);
  return indent ? { ...splice, text: splice.text.replace(/\n[ \t]+/g, `\n${indent}`) } : splice;
}

/** Without the imports that are only another way to the same thing: `fs` beside `node:fs`, or a file that passes it on. */
function distinct(fixes: Answer["fixes"], name: string, importer: SourceFile): Answer["fixes"] {
  const { project } = importer;
  const moduleOf = ({ title }: { title: string }) => quotedIn(title).at(-1) ?? "";
  const modules = fixes.map(moduleOf);
  function declares(module: string): boolean | undefined {
    const [path] = project.filesOf(module, importer) ?? [];
    const source = path === undefined ? undefined : project.source(path);
    return source?.leavesWith(name).some(({ statement, parent }) => {
      const from = statement.field("source")?.text.slice(1, -1);
      return from === undefined ? parent?.kind !== "export_specifier" : !from.startsWith(".");
    });
  }
  const hasOneHome = modules.filter((module) => declares(module)).length === 1;
  const isDetour = (module: string) => modules.includes(`node:${module}`) || (hasOneHome && declares(module) === false);
  return fixes.filter((fix, index) => modules.indexOf(moduleOf(fix)) === index && !isDetour(moduleOf(fix)));
}
