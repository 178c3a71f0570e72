import type { Failure, MissingPackage, Workspace } from "@reflexion/core";
import { words } from "../lines.ts";
import { isSlipOf, moduleNames } from "../packages.ts";

const STANDARD_MODULES = words(
  "cmp collections env error fmt fs io iter mem net ops path process ptr str sync thread time",
);

export function missingPackage({ message }: Failure, workspace: Workspace): MissingPackage | undefined {
  const [, unfetched] = /^(?:no matching package named|failed to (?:download|get)) `([\w-]+)/.exec(message) ?? [];
  if (unfetched) return { name: unfetched, install: ["cargo", "fetch"] };
  const [, name] = /`cargo add (\w+)`/.exec(message) ?? [];
  // rustc offers `cargo add` for any unknown path, even beside a better idea.
  if (!name || /consider importing|similar name|`mod \w+`/.test(message)) return undefined;
  const known = [...moduleNames(workspace, /\.rs$/), ...STANDARD_MODULES];
  return known.includes(name) || isSlipOf(name, known) ? undefined : { name, install: ["cargo", "add", name] };
}
