import type { Workspace } from "@reflexion/core";
import { filesNamed } from "../packages.ts";

const TOOLS = [
  { file: /^pnpm-(?:lock|workspace)\.yaml$/, program: "pnpm", add: "add", update: "update" },
  { file: /^yarn\.lock$/, program: "yarn", add: "add", update: "upgrade" },
  { file: /^bun\.lockb?$/, program: "bun", add: "add", update: "update" },
];
const NPM = { program: "npm", add: "install", update: "update" };

/** Each tool is known by a file of its own. */
export function toolOf(workspace: Workspace | undefined): typeof NPM {
  return TOOLS.find(({ file }) => workspace && filesNamed(workspace, file).length > 0) ?? NPM;
}
