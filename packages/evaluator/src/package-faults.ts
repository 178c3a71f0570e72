import { commandLine, type Failure, type Missing, type Package, type PackageFault } from "@reflexion/core";
import type { Reading } from "./failures.ts";

/** A fault in an installed package's own code, in words. */
export interface ExplainedFault {
  reason: string;
  remedy: string;
  /** The package asks for a name that is gone, so that no change to the project's code would mend it. */
  isBeyondEdits: boolean;
}

export function packageFaultIn(
  failure: Failure,
  reading: Reading,
  command: readonly string[] = [],
): ExplainedFault | undefined {
  const language = reading.languages.find(({ name }) => name === failure.language);
  if (!language || failure.category === "deprecation" || failure.frames.every(({ own }) => own)) return undefined;
  const installed = (module: string) => reading.installed?.(language.name, module);
  const fault = language.packageFault(failure, { workspace: reading.workspace, command, installed });
  if (!fault) return undefined;
  const missing = language.missingIn(failure);
  return {
    reason: reasonFor(fault, missing),
    remedy: remedyFor(fault),
    isBeyondEdits: fault.isCertain && missing !== undefined,
  };
}

function reasonFor({ failing, changed, runtime, isCertain }: PackageFault, missing: Missing | undefined): string {
  const name = withVersion(failing);
  const owner = changed ? withVersion(changed) : runtime;
  const lack = owner ? `the installed ${owner} does not have` : "does not exist here";
  const use = missing ? `: it uses ${described(missing)}, which ${lack}` : "";
  return isCertain ? `The fault is in ${name}, not in your code${use}.` : `This was raised inside ${name}${use}.`;
}

/** Either package may be the one that is behind, and upgrading is right in each case. */
function remedyFor({ failing, changed, runtime, isCertain, upgrade, pin }: PackageFault): string {
  const command = commandLine(upgrade);
  if (!isCertain) return `Check whether that comes from your code or settings. If not, upgrade: ${command}`;
  if (runtime) return `Use a version of ${runtime} that ${failing.name} supports, or upgrade it: ${command}`;
  if (!changed) return `Upgrade it: ${command}`;
  const hold = `Or pin ${changed.name} to a release that has the name`;
  return `Upgrade: ${command}\n${hold}${pin ? `, starting with: ${commandLine(pin)}` : "."}`;
}

function withVersion({ name, version }: Package): string {
  return version ? `${name} ${version}` : name;
}

function described({ kind, name, holder }: Missing): string {
  if (kind === "keyword") return `the argument ${name}${holder ? ` of ${holder}` : ""}`;
  return holder ? `${name} from ${holder}` : name;
}
