import { builtinModules } from "node:module";
import type { Failure, MissingPackage, Workspace } from "@reflexion/core";
import { words } from "../lines.ts";
import { filesNamed, isSlipOf, moduleNames } from "../packages.ts";
import { toolOf } from "./installers.ts";
import { type Manifest, manifestOf } from "./test-files.ts";

const POPULAR = words(
  "axios chalk commander dayjs dotenv express jest lodash moment preact react uuid vite vitest yaml",
);
const MISSING =
  /^(?:Cannot find (?:module|package)|Failed to resolve import|Can't resolve|Could not resolve) ['"]((?:@\w[\w.-]*\/)?\w[\w.-]*)(\/[^'"]*)?['"]/;
const DEPENDENCY_KEYS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

export function missingPackage(failure: Failure, workspace: Workspace): MissingPackage | undefined {
  const [, name, subpath] = MISSING.exec(failure.message) ?? [];
  // "Cannot find module 'a/b'" is also what an installed package says of a file that has moved.
  if (!name || (subpath && /^(?:Cannot find module|Can't resolve|Could not resolve)/.test(failure.message)))
    return undefined;
  const manifests = filesNamed(workspace, /^package\.json$/).flatMap<Manifest>(
    (path) => manifestOf(workspace.read(path)) ?? [],
  );
  const declared = manifests.flatMap((manifest) => DEPENDENCY_KEYS.flatMap((key) => Object.keys(manifest[key] ?? {})));
  const own = [...moduleNames(workspace, /\.[cm]?[jt]sx?$/), ...manifests.flatMap((manifest) => manifest.name ?? [])];
  const { program, add } = toolOf(workspace);

  // The compiler says the same of an installed package that its settings keep it from finding.
  const mayBeInstalled = failure.type.startsWith("TS") && declared.includes(name);
  if (mayBeInstalled || manifests.some((manifest) => manifest.name === name)) return undefined;
  if (declared.includes(name)) return { name, install: [program, "install"] };
  const isOwn = own.includes(name.replace(/\.[cm]?[jt]sx?$|\.json$/, "")) || workspace.has(name);
  const isSlip = isSlipOf(name, [...own, ...declared, ...builtinModules, ...POPULAR]);
  if (builtinModules.includes(name) || (!POPULAR.has(name) && (isOwn || isSlip))) return undefined;
  return { name, install: [program, add, name] };
}
