import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Environment, Tokens } from "@reflexion/core";
import { isWithin, realPath } from "@reflexion/files";
import type { Setting } from "@reflexion/model";
import { type Options, PRESET_NAMES, type TeamDefinition, UserFile } from "./file-schema.ts";
import { pathFrom } from "./paths.ts";
import { readProjectFile } from "./project-file.ts";
import { badSetting, checkSettings, readSettings } from "./read-file.ts";
import type { Surroundings } from "./surroundings.ts";

/** What the settings files say about one folder. */
export interface Configuration {
  /** Weakest first: config.json, the project's reflexion.json, then config.json's entry for the project. */
  readonly layers: readonly Layer[];
  readonly model: Setting | undefined;
  readonly teams: ReadonlyMap<string, DefinedTeam>;
  readonly prices: Readonly<Record<string, Tokens>>;
  /** Whether the project's lessons stay with it. */
  readonly private: boolean;
  /** The entries of config.json for all projects, wherever they are. */
  readonly listed: readonly { folder: string; chosen: Options }[];
  /** A sentence for each setting of the project that was not obeyed. */
  readonly ignored: readonly string[];
}

export interface Layer {
  file: string;
  /** False for a project's file, which may be a stranger's. */
  isUsers: boolean;
  options: Options;
}

export interface DefinedTeam {
  file: string;
  definition: TeamDefinition;
}

/** Reads the user's `config.json`, and each `reflexion.json` from the project's root down to this folder. */
export function configurationFor({ home, env }: Pick<Surroundings, "home" | "env">, directory: string): Configuration {
  const file = join(home, "config.json");
  const { teams, prices = {}, projects = {}, $schema, ...options } = checkSettings(file, UserFile, readSettings(file));
  const here = realPath(directory);
  const theirs = projectFiles(here);
  const listed = Object.entries(projects).map(([path, chosen]) => ({
    folder: realPath(pathFrom(home, path, env)),
    chosen,
  }));
  const entries = listed
    .filter(({ folder }) => isWithin(here, folder))
    .sort((a, b) => a.folder.length - b.folder.length);

  const layers: Layer[] = [
    { file, isUsers: true, options: withPathsFrom(home, options, env) },
    ...theirs.map(({ file, options }) => ({ file, isUsers: false, options })),
    ...entries.map(({ folder, chosen }) => ({ file, isUsers: true, options: withPathsFrom(folder, chosen, env) })),
  ];
  const naming = layers.findLast((layer) => layer.options.model);
  return {
    layers,
    model: naming?.options.model ? { value: naming.options.model, source: `model in ${naming.file}` } : undefined,
    teams: new Map([...theirs, { file, teams }].flatMap(teamsIn)),
    prices,
    private: layers.reduce(privacyAfter, false),
    listed,
    ignored: theirs.flatMap(({ ignored }) => ignored),
  };
}

function projectFiles(directory: string) {
  const folders = foldersFromRoot(directory);
  const files = folders.map((folder) => join(folder, "reflexion.json")).filter((file) => existsSync(file));
  return files.map((file) => {
    const { settings, ignored } = readProjectFile(file, folders[0] ?? directory);
    const { teams, $schema, ...options } = settings;
    return { file, teams, options, ignored };
  });
}

/** The folders whose `.env` counts: this one, and its repository's root. */
export function projectFolders(directory: string): string[] {
  const here = realPath(directory);
  return [here, foldersFromRoot(here)[0] ?? here];
}

/** From the repository's root down to this folder. Outside a repository, the folder alone. */
function foldersFromRoot(directory: string): string[] {
  const folders: string[] = [];
  for (let folder = directory; folder !== folders[0]; folder = dirname(folder)) {
    folders.unshift(folder);
    if (existsSync(join(folder, ".git"))) return folders;
  }
  return [directory];
}

function withPathsFrom(folder: string, options: Options, env: Environment): Options {
  const placed = (paths?: string[]) => paths?.map((path) => pathFrom(folder, path, env));
  return { ...options, envFile: placed(options.envFile), mount: placed(options.mount) };
}

function teamsIn({ file, teams = {} }: { file: string; teams?: Record<string, TeamDefinition> }) {
  const taken = PRESET_NAMES.find((name) => name in teams);
  if (taken) {
    const hint = `Give yours another name, with "extends": "${taken}".`;
    throw badSetting(`${file}: teams.${taken} has the name of a built-in team.`, hint);
  }
  return Object.entries(teams).map(([name, definition]): [string, DefinedTeam] => [name, { file, definition }]);
}

/** A project can make itself private. Only the user can make it not so. */
function privacyAfter(isPrivate: boolean, { isUsers, options }: Layer): boolean {
  return isUsers ? (options.private ?? isPrivate) : isPrivate || options.private === true;
}

/** These are limits, which a project may tighten and never loosen. */
const LIMITS = ["maxTokens", "maxCost", "context", "replyTokens", "timeout"];
/** A command line can only turn these off, so true is no choice of the user's. */
const ON_BY_DEFAULT = ["vault", "confirm"];

/** A call's options, with the files' defaults under them. Lists add up. */
export function withConfiguration<Given extends object>(given: Given, { layers }: Configuration): Given {
  const merged: Record<string, unknown> = {};
  const lay = (options: object, mayLoosen: boolean) => {
    for (const [key, value] of Object.entries(options)) {
      const under = merged[key];
      const loosens = LIMITS.includes(key) && typeof under === "number" && value > under;
      if (value === undefined || (loosens && !mayLoosen)) continue;
      merged[key] = Array.isArray(under) && Array.isArray(value) ? [...under, ...value] : value;
    }
  };
  for (const { isUsers, options } of layers) {
    // The model and the team are chosen where their source can still be named.
    const { model, team, private: _, timeout, ...rest } = options;
    // A project's timeout is for its own commands, and not for a new program that is written beside them.
    lay({ ...rest, timeout: isUsers || "command" in given ? timeout : undefined }, isUsers);
  }
  const chosen = Object.entries(given).filter(([key, value]) => !(ON_BY_DEFAULT.includes(key) && value === true));
  lay(Object.fromEntries(chosen), true);
  return merged as Given;
}
