import { posix } from "node:path";
import type { Workspace } from "@reflexion/core";
import { manifestsIn } from "../manifests.ts";

export function modulesIn(workspace: Workspace): { name: string; folder: string }[] {
  return manifestsIn(workspace, "go.mod").flatMap((path) => {
    const name = /^module (\S+)/m.exec(workspace.read(path) ?? "")?.[1];
    return name ? [{ name, folder: posix.dirname(path) }] : [];
  });
}
