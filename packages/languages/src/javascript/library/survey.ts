import { posix } from "node:path";
import type { Workshop } from "@reflexion/core";
import { objectsIn } from "../../advice.ts";
import script from "./survey.cjs?raw";

/** What a loaded value has. */
export interface Shape {
  form: "class" | "function" | "value";
  /** Equal for the same object, however it is reached. */
  identity?: number;
  isAsync?: boolean;
  /** The error that is all it gives. */
  complaint?: string;
  /** Absent below the depth that is looked at. */
  members?: Record<string, Shape>;
}

/** What is at a path. Undefined for what is absent, or did not load. */
export type Survey = (path: readonly string[]) => Shape | undefined;

/** Built-ins are members of this module. */
export const GLOBAL = "globalThis";

const SCRIPT = ".reflexion/survey.cjs";
/** The script gives up on a module within seconds. This is for one that it cannot interrupt. */
const MOST_SECONDS = 15;

/** Loads the modules in the sandbox, from the check's folder, the most important first. */
export async function survey(modules: string[], globals: string[], { site, root, run }: Workshop): Promise<Survey> {
  if (modules.length + globals.length === 0) return () => undefined;
  const requests = [...[...new Set(modules)].map((module) => ({ module })), { module: GLOBAL, only: globals }];
  const helper = posix.join(posix.relative(root, site.directory), SCRIPT);
  const { stdout } = await run(["node", SCRIPT, JSON.stringify(requests)], { [helper]: script }, MOST_SECONDS);
  const replies = objectsIn<{ module: string; shape: Shape }>(stdout);
  const shapes = new Map(replies.map(({ module, shape }) => [module, shape]));
  return ([module, ...names]) => names.reduce(memberOf, shapes.get(module));
}

export function memberOf(shape: Shape | undefined, name: string): Shape | undefined {
  return shape?.members && Object.hasOwn(shape.members, name) ? shape.members[name] : undefined;
}

export function namesOf(shape: Shape | undefined): string[] {
  return Object.keys(shape?.members ?? {});
}
