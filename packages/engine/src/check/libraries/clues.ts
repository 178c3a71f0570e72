import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Environment } from "@reflexion/core";

export type Versions = Record<string, string>;

/** What a failure says of the libraries behind it, and where to look for them. */
export interface Clues {
  /** Quoted in the message. */
  names: string[];
  /** Of the frames below the user's own code. */
  files: string[];
  /** The blamed file and line. Empty for a mere symptom, which is no library's doing. */
  code: { file: string; line: string };
  directory: string;
  env: Environment;
}

/** The folder, then each one above it. */
export function foldersUp(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

// Versions are a courtesy, so whatever cannot be read counts as empty.

export function readText(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
