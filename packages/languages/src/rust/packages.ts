import type { Failure, MissingPackage, PackageFault, Surroundings, Workspace } from "@reflexion/core";
import { words } from "../lines.ts";
import { isSlipOf, moduleNames } from "../packages.ts";
import { missingIn } from "./missing.ts";

const STANDARD_MODULES = words(
  "cmp collections env error fmt fs io iter mem net ops path process ptr str sync thread time",
);

export function missingPackage({ message, frames }: Failure, workspace: Workspace): MissingPackage | undefined {
  const [, unfetched] = /^(?:no matching package named|failed to (?:download|get)) `([\w-]+)/.exec(message) ?? [];
  if (unfetched) return { name: unfetched, install: ["cargo", "fetch"] };
  const [, name] = /`cargo add (\w+)`/.exec(message) ?? [];
  if (frames.at(-1)?.own === false) return undefined;
  // rustc offers `cargo add` for any unknown path, even beside a better idea.
  if (!name || /consider importing|similar name|`mod \w+`/.test(message)) return undefined;
  const known = [...moduleNames(workspace, /\.rs$/), ...STANDARD_MODULES];
  return known.includes(name) || isSlipOf(name, known) ? undefined : { name, install: ["cargo", "add", name] };
}

/** A crate in the registry's cache that does not compile. */
export function packageFault(failure: Failure, project: Surroundings): PackageFault | undefined {
  const file = failure.frames.at(-1)?.file ?? "";
  const [, name, version] = /registry[\\/]src[\\/][^\\/]+[\\/]([\w-]+?)-(\d+\.[^\\/]+)/.exec(file) ?? [];
  if (!name || !/^E\d+$/.test(failure.type)) return undefined;
  const [crate] = missingIn(failure)?.holder?.split("::") ?? [];
  const changed = crate && crate !== name ? project.installed(crate) : undefined;
  // The project's own Cargo.toml can turn a feature on.
  const isCertain = !/gated behind|configured out/.test(failure.output);
  return { failing: { name, version }, changed, isCertain, upgrade: ["cargo", "update", "-p", `${name}@${version}`] };
}
