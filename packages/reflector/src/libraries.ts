import {
  type Clues,
  distinctFailures,
  type Failure,
  type Libraries,
  quotedIn,
  type Site,
  workspaceOf,
} from "@reflexion/core";
import { nearestText } from "@reflexion/files";
import { languages } from "@reflexion/languages";
import { bindingsOf, codebaseOf, leavesOn } from "@reflexion/syntax";

/** The installed versions of the libraries that a failure names, calls or was raised in. It runs nothing. */
export function librariesOf(failure: Failure, site: Site): Libraries {
  const language = languages.find(({ name }) => name === failure.language);
  const names = quotedIn(failure.message).filter((text) => /^[@\w][\w./:-]*$/.test(text));
  // The frames before the user's last are the test runner's.
  const files = failure.frames.slice(failure.frames.findLastIndex(({ own }) => own) + 1).map(({ file }) => file);
  let modules: Clues["modules"] | undefined;
  const clues = {
    names,
    files,
    get modules() {
      modules ??= modulesAt(failure, site);
      return modules;
    },
  };
  return language?.librariesIn(clues, site) ?? {};
}

/** The same once the code has been edited. A library that only the new code calls was not installed for the fix. */
export function librariesAfter(failure: Failure, earlier: Libraries, site: Site): Libraries {
  const stillCalled = Object.entries(librariesOf(failure, site)).filter(([name]) => name in earlier);
  return { ...Object.fromEntries(stillCalled), ...librariesOf({ ...failure, file: null }, site) };
}

/** `librariesOf` for several failures, by fingerprint. */
export function librariesOfEach(failures: readonly Failure[], site: Site): Record<string, Libraries> {
  return Object.fromEntries(
    distinctFailures(failures).map((failure) => [failure.fingerprint, librariesOf(failure, site)]),
  );
}

/** A mere symptom is no library's doing. */
function modulesAt({ portable, file, line }: Failure, { directory }: Site): Clues["modules"] {
  const source = portable && file && codebaseOf(workspaceOf({ [file]: nearestText(directory, file) })).source(file);
  if (!source || !line) return { used: [], imported: [] };
  const used = leavesOn(source, line, line)
    .filter(({ isVariable }) => isVariable)
    .flatMap(bindingsOf);
  return { used: used.map(({ module }) => module), imported: source.bindings.map(({ module }) => module) };
}
