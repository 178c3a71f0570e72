import { statSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@reflexion/core";
import { attempt, namesIn, readUserFile } from "@reflexion/files";
import { parse } from "dotenv";

const DOTENV = /^\.env(?:rc)?(?:[.-].+)?$|\.env$|^\.flaskenv$|^\.dev\.vars$/;
/** These are committed, and hold words such as `changeme` in place of secrets. */
const SAMPLE = /example|sample|template|dist/;

export function readDotenv(file: string): Environment {
  // Some people give that name to a virtual environment.
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? parse(readUserFile(file)) : {};
}

/** What each dotenv file in these folders sets, so that its secrets can be hidden. */
export function dotenvValues(folders: readonly string[]): Environment[] {
  return [...new Set(folders)].flatMap((folder) =>
    namesIn(folder)
      .filter((name) => DOTENV.test(name) && !SAMPLE.test(name))
      .map((name) => attempt(() => readDotenv(join(folder, name)), {})),
  );
}
