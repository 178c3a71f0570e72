import type { Failure, Missing, Package, PackageFault, Surroundings } from "@reflexion/core";
import { filesNamed, holdsWord, isMentioned, seriesOf } from "../packages.ts";
import { isPlumbing } from "./frames.ts";
import { toolOf } from "./installers.ts";
import { missingIn } from "./missing.ts";

const PACKAGE = /(?:@[\w.-]+[\\/])?\w[\w.-]*/.source;
/** Node's modules whose names nobody gives to a variable. */
const NODE = /^(?:node:|(?:util|fs|os|crypto|tls|process)$)/;

export function packageFault(failure: Failure, project: Surroundings): PackageFault | undefined {
  const missing = missingIn(failure);
  const asker = failure.frames.findLast((frame) => !isPlumbing(frame));
  const module = new RegExp(`.*node_modules[\\\\/](${PACKAGE})`).exec(asker?.file ?? "")?.[1]?.replace("\\", "/");
  if (!missing || !module) return undefined;
  // The compiler's settings can pass over a package's types, and a bundler's can stand in for a module.
  if (failure.type.startsWith("TS") || (failure.type === "BuildError" && missing.kind === "module")) return undefined;
  const lacking = lackingPackage(missing, project);
  if (!lacking || lacking === module) return undefined;
  // A package that announces a removal is speaking of its own name, whatever it calls itself.
  if (/ (?:is|was|has been) (?:removed|deprecated)\b/.test(failure.message) && !NODE.test(lacking)) return undefined;
  // Tools load by name what the project's settings ask for. An import statement is the package's own.
  const isImport = missing.kind === "name" || (missing.kind === "module" && holdsWord(asker?.source, missing.name));
  const isCertain = isImport || (project.workspace !== undefined && !isMentioned(missing.name, project.workspace));

  const named = (name: string): Package => project.installed(name) ?? { name };
  const runtime = NODE.test(lacking) ? "Node" : undefined;
  const changed = runtime ? undefined : named(lacking);
  return { failing: named(module), changed, runtime, isCertain, ...commandsFor(module, changed, project) };
}

function lackingPackage({ kind, name, holder = "" }: Missing, project: Surroundings): string | undefined {
  const specifier = kind === "module" ? name : holder;
  if (NODE.test(specifier)) return specifier;
  const [owner] = new RegExp(`^${PACKAGE}`).exec(specifier) ?? [];
  // A whole package that is absent is missing, and has not changed.
  if (kind === "module") return owner === specifier ? undefined : owner;
  return kind === "name" || (owner === holder && project.installed(holder)) ? owner : undefined;
}

/** Adding a package that only another one needs would leave that one's copy as it is. */
function commandsFor(failing: string, changed: Package | undefined, { workspace }: Surroundings) {
  const { program, add, update } = toolOf(workspace);
  const isDeclared = (name: string) =>
    !workspace || filesNamed(workspace, /^package\.json$/).some((path) => workspace.read(path)?.includes(`"${name}"`));
  const names = changed ? [failing, changed.name] : [failing];
  const latest = names.filter((name) => name === failing || workspace).filter(isDeclared);
  const series = seriesOf(changed?.version);
  return {
    upgrade:
      latest.length > 0 ? [program, add, ...latest.map((name) => `${name}@latest`)] : [program, update, ...names],
    pin: series ? [program, add, `${changed?.name}@<${series}`] : undefined,
  };
}
