import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Environment, Problem } from "@reflexion/core";
import { attempt, namesIn, readUserFile, savedText } from "@reflexion/files";
import { parse } from "dotenv";

const DOTENV = /^\.env(?:rc)?(?:[.-].+)?$|\.env$|^\.flaskenv$|^\.dev\.vars$/;
/** These are committed, and hold words such as `changeme` in place of secrets. */
const SAMPLE = /example|sample|template|dist/;
const LARGEST_ENV_FILE = 2 ** 20;

export function readDotenv(file: string): Environment {
  // Some people give that name to a virtual environment.
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? parse(readUserFile(file)) : {};
}

/** A file that the user named, so it has to be there. */
export function readEnvFile(file: string): Environment {
  const stats = statSync(file, { throwIfNoEntry: false });
  const text = stats?.isFile() && stats.size <= LARGEST_ENV_FILE ? savedText(readFileSync(file)) : undefined;
  if (text !== undefined && !text.includes("\0")) return parse(text);
  const message = `${file} ${stats ? "is not a file of variables" : "does not exist"}.`;
  throw new Problem("usage", "bad-env-file", message, "Give --env-file a text file of NAME=value lines, up to 1 MiB.");
}

/** What each dotenv file in these folders sets, so that its secrets can be hidden. */
export function dotenvValues(folders: readonly string[]): Environment[] {
  return [...new Set(folders)].flatMap((folder) =>
    namesIn(folder)
      .filter((name) => DOTENV.test(name) && !SAMPLE.test(name))
      .map((name) => attempt(() => readDotenv(join(folder, name)), {})),
  );
}
