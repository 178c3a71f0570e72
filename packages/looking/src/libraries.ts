// Answers from the installed libraries. Their files are read inside the sandbox, so no more is reached than the check reaches.

import { type Language, type LibrarySources, type SourceFile, type Workshop, workspaceOf } from "@reflexion/core";
import { codebaseOf, type Definition } from "@reflexion/syntax";
import { type Found, type Hide, listing, oneLine, type Page, wholePage } from "./found.ts";
import { definitionsNamed, fitOf, foundDefinitions } from "./names.ts";

const SECONDS = 20;
const MARK = "\n--- reflexion: file ";

/**
 * Prints the first few source files that hold a pattern, among the places that a command names. Nearer files come
 * first. `find` follows no link inside a folder. The output stays within what an execution keeps whole.
 */
const PRINT_FILES = String.raw`pattern=$1 names=$2 most=$3; shift 3
"$@" | while IFS= read -r place; do
  find -H "$place" \( -name tests -o -name node_modules \) -prune -o -type f -size -900k -print | grep -E "$names" |
    awk -F/ '{ print NF "\t" $0 }' | sort -n | cut -f2 | tr '\n' '\0' | xargs -0 grep -lE -e "$pattern" /dev/null
done | awk '!seen[$0]++' | head -n "$most" | {
  while IFS= read -r file; do printf '%s' "${MARK}"; printf '%s\n' "$file"; cat "$file"; done; printf '%s' "${MARK}"
} | head -c 950000`;

const MOST_FILES = 8;

/** One language's libraries. */
export interface Shelf {
  language: Language;
  sources: LibrarySources;
  workshop: Workshop;
}

/** What is installed does not change within a run. */
const printed = new WeakMap<Workshop, Map<string, Promise<string>>>();

export async function libraryFile(path: string, shelf: Shelf): Promise<Page | undefined> {
  const short = path.replace(shelf.sources.installedUnder, "");
  if (!/^[@\w][\w@./!+-]*$/.test(short) || short.includes("..")) return undefined;
  const [source] = await filesIn(shelf.sources.locateFile(short, shelf.workshop.site), "", 1, shelf);
  return source && pageOf(source);
}

/** The definition. Failing that, what the interpreter says of it, or else the module that should have held it. */
export async function libraryName(parts: readonly string[], shelf: Shelf, hide: Hide): Promise<Found | undefined> {
  const { sources, workshop } = shelf;
  const locate = sources.locate(parts, workshop.site);
  const [module] = await filesIn(locate, "", 1, shelf);
  const isModule =
    parts.length === 1 ||
    module?.path
      .split(/[/.]/)
      .slice(-3)
      .includes(parts.at(-1) ?? "");
  const definitions = module && parts.length > 1 ? await definitionsAt(parts, locate, shelf) : [];
  if (definitions.length > 0) return foundDefinitions(definitions, hide);
  if (module && isModule) return wholePage(pageOf(module), hide);

  const described = sources.describe && (await outputOf(sources.describe(parts, workshop.site), workshop)).trim();
  if (described) return listing("built in, with no source file", wrapped(described), () => "…");
  if (!module) return undefined;
  return oneLine(
    `No source of ${parts[0]} defines ${parts.at(-1)}: it is gone, or compiled. The module is ${module.path}`,
  );
}

/** A method's name may be common, so its owner's file is tried first. An inherited one is found by its own name. */
async function definitionsAt(parts: readonly string[], locate: readonly string[], shelf: Shelf): Promise<Definition[]> {
  const definedBeside = async (word = "") => {
    const pattern = shelf.sources.mayDefine(word.replace(/\W/g, "."));
    return definitionsNamed(parts, await filesIn(locate, pattern, MOST_FILES, shelf));
  };
  const owned = parts.length > 2 ? await definedBeside(parts.at(-2)) : [];
  return owned[0] && fitOf(owned[0], parts.slice(-2)) >= 2 ? owned : definedBeside(parts.at(-1));
}

async function filesIn(locate: readonly string[], pattern: string, most: number, shelf: Shelf): Promise<SourceFile[]> {
  const names = `(${Object.keys(shelf.language.dialect.grammars).join("|").replaceAll(".", "\\.")})$`;
  const command = ["sh", "-c", PRINT_FILES, "sh", pattern, names, String(most), ...locate];
  // What follows the last mark is nothing, or a file that was cut short.
  const parts = (await outputOf(command, shelf.workshop)).split(MARK).slice(1, -1);
  return parts.flatMap((part) => {
    const path = part.slice(0, part.indexOf("\n")).replace(shelf.sources.installedUnder, "");
    const text = part.slice(part.indexOf("\n") + 1).replaceAll("\r\n", "\n");
    return codebaseOf(workspaceOf({ [path]: text })).source(path) ?? [];
  });
}

function outputOf(command: readonly string[], workshop: Workshop): Promise<string> {
  const known = printed.get(workshop) ?? new Map<string, Promise<string>>();
  const key = command.join("\0");
  const output = known.get(key) ?? workshop.run(command, {}, SECONDS).then(({ stdout }) => stdout);
  printed.set(workshop, known.set(key, output));
  return output;
}

function pageOf(source: SourceFile): Page {
  return { path: source.path, text: source.text, source };
}

function wrapped(text: string): string[] {
  return text.split("\n").flatMap((line) => line.match(/.{1,200}(?: |$)|.{1,200}/g) ?? [""]);
}
