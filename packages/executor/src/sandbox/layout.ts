import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { DEFAULT_LIMITS, type Environment, type Grants, type Limits, type SandboxRequest } from "@reflexion/core";
import { findProgram, foldersOf, isWithin, realPath } from "@reflexion/files";
import { NEEDS } from "../toolchains/needs.ts";
import { type Toolchain, toolchainFinder } from "../toolchains/toolchain.ts";
import { CERTIFICATES, scrubbed } from "./environment.ts";

/** What every back end on this machine is made from. */
export interface SandboxSetup {
  /** The user's. Executed code gets only a little of it. */
  environment: Environment;
  grants: Grants;
  /** A folder for build caches that last from one execution to the next. */
  cacheFolder: string;
}

/** What one execution may see, by the paths that the user knows. Each back end enforces as much of it as it can. */
export interface Layout {
  /** The user's home by name. For executed code it starts empty. */
  home: string;
  readable: string[];
  /** Those of them that the user granted. */
  mounted: string[];
  /** Readable, and writable where the writes can be thrown away. */
  caches: string[];
  /** Writable, and kept. */
  lasting: string[];
  env: Environment;
  limits: Required<Limits>;
}

/** The most characters to keep of each stream. */
export const KEEP = 2 ** 21;

export const NO_GRANTS: Grants = { network: false, gpu: false, variables: {}, mounts: [], limits: {} };

/** Gives the function that works out an execution's layout, and makes its folders in the tree's mirror. */
export function layoutsFor(setup: SandboxSetup): (request: SandboxRequest) => Layout {
  const home = resolve(setup.environment.HOME || homedir());
  const toolchainFor = toolchainFinder({ ...setup.environment, ...setup.grants.variables }, home);
  return (request) => layOut(request, setup, toolchainFor(request), home);
}

function layOut(request: SandboxRequest, setup: SandboxSetup, toolchain: Toolchain, home: string): Layout {
  const { tree, packages } = request;
  const { environment, grants, cacheFolder } = setup;
  const builds = buildCachesOf(toolchain, cacheFolder, environment);
  const lasting = builds.map(({ folder }) => folder);
  for (const folder of [join(tree.mirror, "tmp"), ...lasting]) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }
  for (const [name, target] of Object.entries(packages?.links ?? {})) symlinkSync(target, join(tree.directory, name));

  const cached: Environment = Object.assign({}, ...builds.map(({ variables }) => variables));
  const own = { PATH: toolchain.searchPath, HOME: home, TMPDIR: environment.TMPDIR && "/tmp" };
  const env: Environment = { ...scrubbed(environment, grants), ...own, ...cached, ...grants.variables };
  const certificates = CERTIFICATES.flatMap((name) => foldersOf(env[name])).filter((path) => existsSync(path));
  const granted = [...grants.mounts, ...certificates, ...(packages ? [packages.folder] : [])];
  return {
    home,
    readable: [...toolchain.readable, ...granted.flatMap((path) => namesOf(path, tree.origin))],
    mounted: grants.mounts.flatMap((path) => namesOf(path, tree.origin)),
    caches: toolchain.caches,
    lasting,
    env: prepended(prepended(env, packages?.prepend), request.prepend),
    limits: limitsOf(request, grants),
  };
}

function buildCachesOf({ searchPath, caches }: Toolchain, parent: string, user: Environment) {
  return NEEDS.flatMap(({ buildCache }) => {
    if (!buildCache || !findProgram(buildCache.program, searchPath)) return [];
    const folder = join(parent, buildCache.name);
    return [{ folder, variables: buildCache.variables(folder, user, caches) }];
  });
}

export function limitsOf(request: SandboxRequest, grants: Grants): Required<Limits> {
  const limits = { ...DEFAULT_LIMITS, ...request.limits, ...grants.limits };
  return { ...limits, seconds: Math.min(limits.seconds, request.deadline ?? limits.seconds) };
}

/** Puts a folder first in a search path, or words first in a list of options. */
export function prepended(env: Environment, firsts: Readonly<Record<string, string>> = {}): Environment {
  const joined = Object.entries(firsts).map(([name, first]) => {
    const separator = name.endsWith("PATH") ? delimiter : " ";
    return [name, env[name] ? first + separator + env[name] : first];
  });
  return { ...env, ...Object.fromEntries(joined) };
}

/** A granted path is wanted under the name given and under its real one. The copy already holds the project's links. */
function namesOf(path: string, origin: string): string[] {
  const isBehindLink = isWithin(path, origin) && realPath(dirname(path)) !== dirname(path);
  return [...(isBehindLink ? [] : [path]), realPath(path)].filter((name) => name !== origin);
}
