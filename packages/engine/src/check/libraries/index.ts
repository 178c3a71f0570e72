import { join } from "node:path";
import type { Environment, Failure, LanguageName } from "@reflexion/core";
import { type Clues, foldersUp, readText, type Versions } from "./clues.ts";
import { pythonLibraries } from "./python.ts";

const FINDERS: Record<LanguageName, (clues: Clues) => Versions> = {
  python: pythonLibraries,
  javascript: nodeLibraries,
  typescript: nodeLibraries,
  go: goLibraries,
  rust: rustLibraries,
};

export { environmentOf } from "./python.ts";

/** The installed versions of the libraries that a failure names, calls or was raised in. It reads files, and runs nothing. */
export function librariesOf(failure: Failure, directory: string, env: Environment): Versions {
  if (!failure.language) return {};
  const sentence = failure.message.split("\n", 1)[0] ?? "";
  const names = [...sentence.matchAll(/['"`]([@\w][\w./:-]*)['"`]/g)].map(([, name = ""]) => name);
  // The frames before the user's last are the test runner's.
  const files = failure.frames.slice(failure.frames.findLastIndex(({ own }) => own) + 1).map(({ file }) => file);
  const file = failure.portable && failure.file ? nearestText(directory, failure.file) : "";
  const code = { file, line: file.split("\n")[(failure.line ?? 0) - 1] ?? "" };
  return FINDERS[failure.language]({ names, files, code, directory, env });
}

/** The same once the code has been edited. A library that only the new code calls was not installed for the fix. */
export function librariesAfter(failure: Failure, earlier: Readonly<Versions>, directory: string, env: Environment) {
  const stillCalled = Object.entries(librariesOf(failure, directory, env)).filter(([name]) => name in earlier);
  return { ...Object.fromEntries(stillCalled), ...librariesOf({ ...failure, file: null }, directory, env) };
}

/** `librariesOf` for several failures, by fingerprint. */
export function librariesOfEach(failures: readonly Failure[], directory: string, env: Environment) {
  const distinct = new Map(failures.map((failure) => [failure.fingerprint, failure]));
  return Object.fromEntries([...distinct].map(([key, failure]) => [key, librariesOf(failure, directory, env)]));
}

function nodeLibraries({ names, files, directory }: Clues): Versions {
  const specifiers = [...names, ...files.flatMap((file) => file.split("node_modules/").slice(1).slice(-1))];
  const packages = specifiers.flatMap((specifier) => /^(?:@[\w.-]+\/)?[\w][\w.-]*/.exec(specifier)?.[0] ?? []);
  const versionOf = (name: string) => {
    const manifest = nearestText(directory, join("node_modules", name, "package.json"));
    return /"version": *"([^"]+)"/.exec(manifest)?.[1];
  };
  return known(packages.map((name) => [name, versionOf(name)]));
}

function goLibraries({ names, files, directory }: Clues): Versions {
  const manifest = nearestText(directory, "go.mod");
  const required = [...manifest.matchAll(/^(?:require)?\s+(\S+) (v\S+)/gm)];
  const isInvolved = (module: string) => [...names, ...files].some((clue) => clue.includes(module));
  const modules = required.filter(([, module = ""]) => isInvolved(module));
  return known([["go", /^go (\S+)/m.exec(manifest)?.[1]], ...modules.map(([, module, version]) => [module, version])]);
}

function rustLibraries({ names, files, directory }: Clues): Versions {
  const locked = [...nearestText(directory, "Cargo.lock").matchAll(/^name = "(.+)"\nversion = "(.+)"\nsource/gm)];
  const crates = new Set(names.map((name) => name.split("::", 1)[0]));
  const isInvolved = (name: string) =>
    crates.has(name.replaceAll("-", "_")) || files.some((file) => file.includes(`/${name}-`));
  return known(locked.filter(([, name = ""]) => isInvolved(name)).map(([, name, version]) => [name, version]));
}

function nearestText(directory: string, path: string): string {
  for (const folder of foldersUp(directory)) {
    const text = readText(join(folder, path));
    if (text !== "") return text;
  }
  return "";
}

function known(entries: readonly (string | undefined)[][]): Versions {
  return Object.fromEntries(entries.flatMap(([name, version]) => (name && version ? [[name, version]] : [])));
}
