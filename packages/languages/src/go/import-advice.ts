import { posix } from "node:path";
import { type Consultation, type Import, type SourceFile, succeeded, type ToolFix } from "@reflexion/core";
import { modulesIn } from "./modules.ts";
import { goBeside } from "./tool.ts";

const MOST_FILES_SEARCHED = 200;
const MOST_CANDIDATES = 8;
const MOST_MEMBERS = 3;

/**
 * The packages of this name that have what the file asks of it. Those of required modules are looked at only if none
 * that the project imports, has itself, or gets from the standard library will do.
 */
export async function importsFor(name: string, file: string, consultation: Consultation): Promise<ToolFix[]> {
  const source = consultation.codebase.source(file);
  const members = source ? membersUsed(name, source) : [];
  if (!source || members.length === 0 || source.bindings.some(({ local }) => local === name)) return [];
  const own = modulesIn(consultation.codebase.workspace).map((module) => `${module.name}/...`);

  const fitting = async (candidates: Import[]) => withMembers(candidates, members, source, consultation);
  const near = await fitting([
    ...importedAs(name, source),
    ...(await listed(name, ["std", ...own], file, consultation)),
  ]);
  const found = near.length > 0 ? near : await fitting(await listedInRequired(name, file, consultation));
  return found.map((imported) => ({
    reason: `Go finds \`${name}.${members[0]}\` in the package "${imported.module}".`,
    isGuess: false,
    splices: [],
    addsImport: imported,
  }));
}

/** A package gives only names that begin with a capital. */
function membersUsed(name: string, source: SourceFile): string[] {
  const uses = source.leavesWith(name).filter((leaf) => leaf.index === 0 && leaf.parent?.is("members"));
  const members = uses.flatMap((leaf) => leaf.siblings.at(-1)?.text.match(/^\p{Lu}.*/u) ?? []);
  return [...new Set(members)].slice(0, MOST_MEMBERS);
}

/** How the project's other files come by this name, which may be an alias. */
function importedAs(name: string, { project, dialect }: SourceFile): Import[] {
  const bindings = project.sourcesWith(name, dialect, MOST_FILES_SEARCHED).flatMap((other) => other.bindings);
  return bindings.filter(({ local }) => local === name).map(({ module, alias }) => ({ module, alias }));
}

async function listed(name: string, patterns: string[], file: string, consultation: Consultation): Promise<Import[]> {
  if (patterns.length === 0) return [];
  const list = ["list", "-e", "-find", "-f", "{{.Name}} {{.ImportPath}}", ...patterns];
  const { stdout } = await consultation.ask({
    command: goBeside(moduleFileOf(file, consultation), consultation, ...list),
    isLasting: true,
  });
  const lines = stdout.split("\n").filter((line) => line.startsWith(`${name} `));
  return lines.map((line) => ({ module: line.slice(name.length + 1) }));
}

async function listedInRequired(name: string, file: string, consultation: Consultation): Promise<Import[]> {
  const command = goBeside(moduleFileOf(file, consultation), consultation, "mod", "edit", "-json");
  const execution = await consultation.ask({ command, isLasting: true });
  const required: { Path: string }[] = (succeeded(execution) && JSON.parse(execution.stdout).Require) || [];
  return listed(
    name,
    required.map(({ Path }) => `${Path}/...`),
    file,
    consultation,
  );
}

async function withMembers(candidates: Import[], members: string[], source: SourceFile, consultation: Consultation) {
  const distinct = candidates.filter(
    ({ module }, index) => candidates.findIndex((other) => other.module === module) === index,
  );
  const allowed = distinct.filter(({ module }) => mayImport(source.path, module, consultation));
  const fitting: Import[] = [];
  for (const candidate of allowed.slice(0, MOST_CANDIDATES)) {
    if (await hasAll(candidate.module, members, source.path, consultation)) fitting.push(candidate);
  }
  return fitting;
}

async function hasAll(module: string, members: string[], file: string, consultation: Consultation): Promise<boolean> {
  for (const member of members) {
    const command = goBeside(moduleFileOf(file, consultation), consultation, "doc", "-c", "-short", module, member);
    if (!succeeded(await consultation.ask({ command, isLasting: true }))) return false;
  }
  return true;
}

/** Not its own package, nor an `internal` or `vendor` one of another tree. */
function mayImport(file: string, module: string, consultation: Consultation): boolean {
  const owner = moduleOf(file, consultation);
  const importer = owner ? posix.join(owner.name, posix.relative(owner.folder, posix.dirname(file))) : "";
  const [, tree] = /^(.*?)(?:^|\/)(?:internal|vendor)(?:\/|$)/.exec(module) ?? [];
  const isOwnPackage = module === importer && !file.endsWith("_test.go");
  return !isOwnPackage && (tree === undefined || (tree !== "" && `${importer}/`.startsWith(`${tree}/`)));
}

function moduleOf(file: string, { codebase }: Consultation) {
  const around = modulesIn(codebase.workspace).filter(({ folder }) => folder === "." || file.startsWith(`${folder}/`));
  return around.toSorted((a, b) => a.folder.length - b.folder.length).at(-1);
}

/** Asked from there, a question is the same for all the files of a module. */
function moduleFileOf(file: string, consultation: Consultation): string {
  const owner = moduleOf(file, consultation);
  return owner ? posix.join(owner.folder, "go.mod") : file;
}
