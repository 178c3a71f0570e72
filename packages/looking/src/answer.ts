import { posix } from "node:path";
import { languageOfFile, type Request, type Workshop, type Workspace } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { dialectOf } from "@reflexion/syntax";
import { type Found, type Hide, linesOf, oneLine, type Page, wholePage } from "./found.ts";
import { libraryFile, libraryName, type Shelf } from "./libraries.ts";
import { definitionsNamed, fitOf, foundDefinitions, partsOf } from "./names.ts";
import { definitionsIn, filesAt, find, folderAt, importedAs, modulesAt, pageAt } from "./project.ts";

/** What can be looked at. */
export interface Reach {
  workspace: Workspace;
  /** The files in question, which tell whose libraries are meant. */
  focus: readonly string[];
  /** Absent where nothing is executed on this machine. */
  workshop?: Workshop;
  hide: Hide;
}

/** The same for a file that is withheld as for one that is absent, so that asking tells nothing. */
const NOT_THERE = "Nothing by that name can be read. FIND searches the project, and READ . lists its files.";
const PART_OF_FILE =
  /^(.+?)(?:(?::|#|,? +\(?lines? +| +)L?(\d+)(?: *(?:-|–|:|to) *L?(\d*))?\)?|(?<=\.\w{1,4})::?([A-Za-z_][\w.:]*))$/;
/** On each side of a line that is asked for alone. */
const AROUND = 30;
const MOST_NAMESAKES = 10;

export async function answer({ verb, object }: Request, reach: Reach): Promise<Found> {
  if (verb === "FIND") return find(object, reach.workspace, reach.hide);
  // A request may be followed by its reason.
  const firstWord = object
    .split(" ", 1)
    .join("")
    .replace(/^[`"']|[`"',.;]+$/g, "");
  const found = (await read(object, reach)) ?? (firstWord === object ? undefined : await read(firstWord, reach));
  return found ?? oneLine(NOT_THERE);
}

async function read(object: string, reach: Reach): Promise<Found | undefined> {
  const { workspace, workshop } = reach;
  const [, file = object, ...part] = (!workspace.has(object) && PART_OF_FILE.exec(object)) || [];
  const path = posix.normalize(file.replace(`${workshop?.root}/`, "")).replace(/(?<=.)\/$/, "");
  const [own, ...others] = filesAt(path, workspace);
  if (own && others.length > 0) return several([own, ...others]);

  const page = own ? pageAt(own, workspace) : await pageInLibrary(path, reach);
  if (page) return partOf(page, part, reach.hide);
  if (own) return oneLine(`${own} is binary, too large or a link.`);
  const parts = partsOf(object);
  return folderAt(path, workspace) ?? (parts && readName(parts, reach));
}

function partOf(page: Page, [from, to, member]: readonly (string | undefined)[], hide: Hide): Found {
  if (member) return memberOf(page, member, hide);
  if (from === undefined) return wholePage(page, hide);
  const line = Number(from);
  const ends = to === undefined ? [line - AROUND, line + AROUND] : [line, Number(to || Number.POSITIVE_INFINITY)];
  return linesOf(page, Math.max(1, Math.min(...ends)), Math.max(...ends), hide);
}

/** The project's own comes first, unless only the last part of the name fits and a library has the whole of it. */
async function readName(parts: readonly string[], reach: Reach): Promise<Found | undefined> {
  const { workspace, hide } = reach;
  const own = definitionsIn(parts, workspace);
  if (own[0] && (parts.length === 1 || fitOf(own[0], parts) > 0)) return foundDefinitions(own, hide);
  const [module, ...others] = modulesAt(parts, workspace);
  if (module) return others.length > 0 ? several([module, ...others]) : read(module, reach);

  const outside = partsOf((importedAs(parts, workspace) ?? parts).join("::")) ?? parts;
  for (const shelf of shelvesFor(reach)) {
    const found = await libraryName(outside, shelf, hide);
    if (found) return found;
  }
  return own.length > 0 ? foundDefinitions(own, hide) : undefined;
}

async function pageInLibrary(path: string, reach: Reach): Promise<Page | undefined> {
  const [shelf] = shelvesFor({ ...reach, focus: [path] }, []);
  return shelf && libraryFile(path, shelf);
}

function shelvesFor({ focus, workspace, workshop }: Reach, otherwise = workspace.paths): Shelf[] {
  const code = focus.some(dialectOf) ? focus : otherwise;
  const wanted = new Set(code.flatMap((path) => languageOfFile(languages, path) ?? []));
  return [...wanted].flatMap((language) =>
    workshop && language.librarySources ? [{ language, sources: language.librarySources, workshop }] : [],
  );
}

function memberOf({ path, source }: Page, member: string, hide: Hide): Found {
  const definitions = definitionsNamed(partsOf(member) ?? [], source ? [source] : []);
  return definitions.length > 0 ? foundDefinitions(definitions, hide) : oneLine(`${path} does not define ${member}.`);
}

function several(paths: readonly string[]): Found {
  return oneLine(`That fits ${paths.length} files. Name one: ${paths.slice(0, MOST_NAMESAKES).join(", ")}`);
}
