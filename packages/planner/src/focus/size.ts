import { posix } from "node:path";
import { type Language, languageOfFile, type Workspace } from "@reflexion/core";
import { manifestKindOf } from "@reflexion/languages";

/** A project with no more files than this is offered whole, after the files that the leads point at. */
const MOST_FILES = 12;
/** In characters: what a first prompt has left for files, when all else in it is of a usual length. */
const MOST_TEXT = 8000;

/** Whether a prompt can hold all the code, so that there is nothing to choose. */
export function fitsWhole(workspace: Workspace, languages: readonly Language[]): boolean {
  const sources = filesIfSmall(workspace, languages)?.filter((path) => !isSettings(path));
  return sources !== undefined && sources.map((path) => workspace.read(path)).join("").length <= MOST_TEXT;
}

/** Every source and settings file of a small project, or else the settings at its top. */
export function backgroundOf(workspace: Workspace, languages: readonly Language[]): string[] {
  return (
    filesIfSmall(workspace, languages) ?? workspace.paths.filter((path) => !path.includes("/") && isSettings(path))
  );
}

function filesIfSmall(workspace: Workspace, languages: readonly Language[]): string[] | undefined {
  const files: string[] = [];
  for (const path of workspace.paths) {
    if (languageOfFile(languages, path) || isSettings(path)) files.push(path);
    if (files.length > MOST_FILES) return undefined;
  }
  return [...files.filter((path) => !isSettings(path)), ...files.filter(isSettings)];
}

function isSettings(path: string): boolean {
  return ["lists", "settings"].includes(manifestKindOf(path) ?? "") || posix.basename(path) === "Makefile";
}
