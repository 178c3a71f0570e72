import { type Failure, type Focus, quotedIn, type Workspace } from "@reflexion/core";
import { codebaseOf, definitionsOf } from "@reflexion/syntax";

export interface TellingNames {
  /** Quoted by the error: any line that mentions one may be at fault. */
  quoted: string[];
  /** Called where the failure surfaced: their definitions may be at fault. */
  called: string[];
}

/** Reading more files than this for a name costs more time than it is likely to save. */
const MOST_SEARCHED = 5000;
const MOST_DISTANT_FILES = 3;
const MOST_LINES = 6;

export function tellingNames(failures: readonly Failure[], workspace: Workspace): TellingNames {
  const leading = failures.slice(0, 3);
  const quoted = leading.flatMap(({ message, portable }) =>
    portable ? quotedIn(message).filter((text) => /^[\w.]{3,}$/.test(text)) : [],
  );
  const called = leading.flatMap(({ file, line }) => {
    // A test often computes its value a few lines above the assertion.
    const lines =
      file && line
        ? workspace
            .read(file)
            ?.split("\n")
            .slice(Math.max(0, line - 4), line)
        : [];
    return groupsOf(lines?.reverse().join("\n") ?? "", /([A-Za-z_][\w$]+)\(/g);
  });
  return { quoted: [...new Set(quoted.reverse())], called: [...new Set(called)] };
}

/** Where the names are defined or mentioned: in nearby files, or else their definitions anywhere. */
export function linesNaming(
  names: TellingNames,
  files: { nearby: ReadonlySet<string>; sources: readonly string[] },
  workspace: Workspace,
): Focus[] {
  const all = [...names.called, ...names.quoted];
  const search = (path: string, mentioned: readonly string[]): Focus[] => {
    const text = workspace.read(path) ?? "";
    const present = all.filter((name) => text.includes(name));
    if (present.length === 0) return [];
    const file = codebaseOf(workspace).source(path);
    const defined = file ? definitionsOf(file) : [];
    const lines = text.split("\n");
    const numbers = [
      ...present.flatMap((name) => defined.filter((each) => each.name === name).map(({ first }) => first)),
      ...mentioned.flatMap((name) => numbersOf(lines, (line) => line.split(/[^\w$]+/).includes(name))),
    ];
    return numbers.length > 0 ? [{ path, lines: numbers.slice(0, MOST_LINES) }] : [];
  };

  const distant = files.sources.filter((path) => !files.nearby.has(path)).slice(0, MOST_SEARCHED);
  const elsewhere = distant.flatMap((path) => search(path, []));
  // A name that is defined all over the project points nowhere.
  const telling = elsewhere.length <= MOST_DISTANT_FILES ? elsewhere : [];
  return [...[...files.nearby].flatMap((path) => search(path, names.quoted)), ...telling];
}

function groupsOf(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap(([, group]) => group ?? []);
}

function numbersOf(lines: readonly string[], test: (line: string) => boolean): number[] {
  return lines.flatMap((line, index) => (line.length < 500 && test(line) ? [index + 1] : []));
}
