import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { LibraryAnswer, type LibraryReader, type Site } from "@reflexion/core";
import { attempt, findProgram, isWithin, realPath } from "@reflexion/files";
import { installed, sitePackages } from "./libraries.ts";
import files from "./probe/files.py?raw";
import holders from "./probe/holders.py?raw";
import homes from "./probe/homes.py?raw";
import loading from "./probe/loading.py?raw";
import main from "./probe/main.py?raw";
import names from "./probe/names.py?raw";
import notes from "./probe/notes.py?raw";
import things from "./probe/things.py?raw";

const MODULES = { __init__: "", files, holders, homes, loading, main, names, notes, things };
const FOLDER = ".reflexion/library";
const PACKAGE = "_reflexion_probe";
/** The probe's folder takes the place of the project's on the path, so that none of the project's code is run. */
const START = `import sys; sys.path = [sys.argv[1], *filter(None, sys.path)]; from ${PACKAGE}.main import main; main()`;
/** The probe gives up on a module within seconds. This is for compiled code that it cannot interrupt. */
const MOST_SECONDS = 25;

/** Asks the project's own interpreter. */
export const reader: LibraryReader = {
  edition: Object.values(MODULES).join(""),
  versionOf,
  async ask(questions, { site, root, run }) {
    const probe = Object.entries(MODULES).map(([name, text]) => [`${FOLDER}/${PACKAGE}/${name}.py`, text]);
    const changes = {
      ...Object.fromEntries(probe),
      [`${FOLDER}/${PACKAGE}/questions.json`]: JSON.stringify(questions),
    };
    const folder = relative(site.directory, join(root, FOLDER));
    const { stdout } = await run([...interpreterOf(site), "-c", START, folder], changes, MOST_SECONDS);

    const answers: (LibraryAnswer | undefined)[] = questions.map(() => undefined);
    for (const line of stdout.split("\n")) {
      const reply = attempt(() => JSON.parse(line), undefined);
      const answer = LibraryAnswer.safeParse(reply?.answer).data;
      if (!answer) continue;
      const { name, version } = answer.library;
      // An answer that was cut short has no version to be kept under.
      const known = reply.isWhole ? (version ?? versionAt(reply.place, name, site)) : null;
      answers[reply.index] = { ...answer, library: { name, version: known } };
    }
    return answers;
  },
};

const versions = new WeakMap<Site, Map<string, string | undefined>>();

/** What is not installed is taken to be Python's own. */
function versionOf(module: string, site: Site): string | undefined {
  const known = versions.get(site) ?? new Map<string, string | undefined>();
  versions.set(site, known);
  const python = () => /python\d+\.\d+/.exec(sitePackages(site, []) ?? "")?.[0];
  if (!known.has(module)) known.set(module, installed(module, site)?.version ?? python());
  return known.get(module);
}

/** Only a library that was loaded from where `versionOf` looks has that version. A linked one may change at any time. */
function versionAt(place: unknown, module: string, site: Site): string | null {
  const folder = sitePackages(site, []);
  const isThere = folder !== undefined && typeof place === "string" && isWithin(place, realPath(folder));
  return (isThere && installed(module, site) && versionOf(module, site)) || null;
}

/** The Python that the check runs: by name, through its launcher, or beside a script such as `pytest`. */
export function interpreterOf({ command, directory, env }: Required<Site>): string[] {
  const [program = "", verb] = command;
  const named = command.findIndex((word) => /^(?:python|pypy)[\d.]*$/.test(basename(word)));
  if (named >= 0) return command.slice(0, named + 1);
  if (verb === "run" && /^(?:uv|poetry|pdm|pipenv|hatch|pixi)$/.test(basename(program)))
    return [program, verb, "python"];
  if (!/^(?:py\.?test|django-admin|coverage|nose\w*|mypy|flask)$/.test(basename(program))) return ["python3"];
  const script = program.includes("/") ? resolve(directory, program) : findProgram(program, env.PATH);
  const beside = script && join(dirname(script), "python3");
  if (!beside || !existsSync(beside)) return ["python3"];
  return [program.includes("/") ? `${dirname(program)}/python3` : beside];
}
