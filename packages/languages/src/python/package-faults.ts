import type { Failure, Frame, Missing, Package, PackageFault, Surroundings } from "@reflexion/core";
import { holdsWord, isMentioned, moduleNames, seriesOf } from "../packages.ts";
import { frameAt, isPlumbing } from "./frames.ts";
import { pipInstall, toolOf } from "./installers.ts";
import { missingIn } from "./missing.ts";
import { ALIASES, ALSO_STANDARD, distributionOf, REMOVED, STANDARD } from "./modules.ts";

/** The module that lacks the name, if that can be told, and whether the user's code can have had no part in it. */
interface Blame {
  changed?: string;
  isCertain: boolean;
}

export function packageFault(failure: Failure, project: Surroundings): PackageFault | undefined {
  const missing = missingIn(failure);
  // A library that refuses a name raises on behalf of whoever asked for it.
  const asker = failure.frames.findLast(
    (frame) => !isPlumbing(frame) && (frame.own || !/^raise\b/.test(frame.source ?? "")),
  );
  const module = asker && !asker.own ? packageAt(asker.file) : undefined;
  if (!missing || !asker || !module) return undefined;
  const blame = blameFor(missing, asker, failure, project);
  const own = project.workspace ? moduleNames(project.workspace, /\.py$/) : new Set<string>();
  const isOwn = (name = "") => own.has(name) && !project.installed(name) && !isPython(name);
  if (!blame || isOwn(module) || isOwn(blame.changed) || isShadowed(failure)) return undefined;

  const named = (name: string): Package => project.installed(name) ?? { name: distributionOf(name) };
  const runtime = isPython(blame.changed) ? "Python" : undefined;
  const changed = blame.changed && blame.changed !== module && !runtime ? named(blame.changed) : undefined;
  const failing = named(module);
  return { failing, changed, runtime, isCertain: blame.isCertain, ...commandsFor(failing, changed, project) };
}

function packageAt(file: string): string | undefined {
  return /.*(?:site|dist)-packages[\\/](\w+)/.exec(file)?.[1] ?? /\/bin\/([\w-]+)$/.exec(file)?.[1];
}

function isPython(module = ""): boolean {
  return STANDARD.has(module) || ALSO_STANDARD.has(module) || (REMOVED.has(module) && module !== "pkg_resources");
}

/** A file of the user's that has a module's name is imported in its place. */
function isShadowed({ message }: Failure): boolean {
  const [, path] = /^cannot import name .* \((.+\.py)\)/.exec(message) ?? [];
  return path !== undefined && frameAt(path, "1", undefined).own;
}

function blameFor(missing: Missing, asker: Frame, failure: Failure, project: Surroundings): Blame | undefined {
  const { kind, name, holder } = missing;
  const [top = ""] = (kind === "module" ? name : (holder ?? "")).split(".");
  // Unless the library spells the name out, it may have had it from the user: in a setting, a pickle or a mock's target.
  const { source } = asker;
  const isImport = source === undefined ? asker.function === "<module>" : /^(?:from|import) /.test(source);
  const isSpelled = isImport || (holdsWord(source, name) && source?.includes(`.${name}`));
  switch (kind) {
    case "module":
      return isImport && (name.includes(".") || REMOVED.has(name)) ? { changed: top, isCertain: true } : undefined;
    case "name":
      return holder && (isSpelled || failure.message.startsWith("cannot import name"))
        ? { changed: top, isCertain: true }
        : undefined;
    case "attribute":
      return isSpelled && /^(?!NoneType)[A-Z]/.test(top) ? { isCertain: false } : undefined;
    case "keyword":
      return blameForKeyword(missing, asker, failure, project);
  }
}

function blameForKeyword({ name, holder = "" }: Missing, asker: Frame, { frames }: Failure, project: Surroundings) {
  const ownSources = frames.flatMap(({ own, source }) => (own ? (source ?? []) : []));
  if (ownSources.some((source) => holdsWord(source, name))) return undefined;
  const callee = holder.split(".").at(-1) ?? "";
  const changed = moduleCalledIn(asker, callee, project);
  const isSpelled = asker.source?.includes(`${name}=`) ?? false;
  const isUnmentioned = project.workspace !== undefined && !isMentioned(name, project.workspace);
  if (project.workspace && !isUnmentioned && !isSpelled) return undefined;
  if (changed && (isSpelled || isUnmentioned)) return { changed, isCertain: true };
  // Otherwise the callee may be the project's own, or belong to a value that it passed in.
  const isForeign = project.workspace !== undefined && callee !== "" && !isMentioned(callee, project.workspace);
  const isNamed = /^[A-Z]\w*$/.test(holder) || (!holder.includes(".") && holdsWord(asker.source, callee));
  return { changed, isCertain: isForeign && isNamed && (isSpelled || isUnmentioned) };
}

/** The installed module through which the line calls this function, as in `httpx.Client(`. */
function moduleCalledIn({ source = "" }: Frame, callee: string, project: Surroundings): string | undefined {
  const [, first] = new RegExp(`(?<![\\w.])(\\w+)\\.(?:\\w+\\.)*${callee}\\(`).exec(source) ?? [];
  const module = first && (ALIASES.get(first) ?? first).split(".")[0];
  return module && (project.installed(module) || isPython(module)) ? module : undefined;
}

function commandsFor(failing: Package, changed: Package | undefined, { workspace, command }: Surroundings) {
  const tool = toolOf(workspace, command);
  const names = changed ? [failing.name, changed.name] : [failing.name];
  const series = seriesOf(changed?.version);
  return {
    upgrade: tool?.upgrade(names) ?? [...pipInstall(command), "--upgrade", ...names],
    pin: series ? [...(tool?.add ?? pipInstall(command)), `${changed?.name}<${series}`] : undefined,
  };
}
