import { dirname, resolve } from "node:path";
import { asProblem, type Project } from "@reflexion/core";
import { isWithin, realPath, textOf } from "@reflexion/files";
import { configurationFor } from "@reflexion/settings";
import type { Teacher } from "@reflexion/vault";
import type { Context } from "../context.ts";
import { vaultOf } from "./vault.ts";

/** Settings that cannot be read keep a project private until they are mended, and no longer. */
type Word = "private" | "shared" | "unsaid" | "unreadable";

const REMEMBERED = { private: true, shared: false, unsaid: undefined, unreadable: undefined };

/** Tells the vault of a project, and of what is said of its privacy: here, or in the clone where it was last seen. */
export function register(context: Context, project: Project, folders: readonly string[] = []): void {
  const { projects } = vaultOf(context);
  const lastRoot = projects.rootOf(project.id) ?? project.root;
  const isSoElsewhere = lastRoot !== project.root && wordOn(context, lastRoot, []) === "private";
  projects.register(project, isSoElsewhere || REMEMBERED[wordOn(context, project.root, folders)]);
}

/** Whether a project has been made private since the vault last saw it. */
export function hasWithdrawn(context: Context, { root, file }: NonNullable<Teacher>): boolean {
  return ["private", "unreadable"].includes(wordOn(context, root, file ? [dirname(file)] : []));
}

/** For any folder, by its settings or by what the vault remembers. */
export function isPrivate(context: Context, directory: string): boolean {
  const word = wordOn(context, directory, []);
  if (word !== "unsaid") return word !== "shared";
  const known = vaultOf(context).projects.local();
  return known.some((project) => project.private && isWithin(realPath(directory), project.root));
}

/**
 * One private folder, of those in hand or those that the user lists, makes the whole project private. Only the user's
 * entry for this very root shares it again: silence, as on an older branch, changes nothing.
 */
function wordOn(context: Context, root: string, folders: readonly string[]): Word {
  const here = realPath(root);
  const checkouts = [here, ...mainCheckoutOf(here)];
  const places = new Set(checkouts.flatMap((checkout) => [".", ...folders].map((each) => resolve(checkout, each))));
  try {
    const listed = configurationFor(context, here).listed;
    const holds = (folder: string) => checkouts.some((checkout) => isWithin(folder, checkout));
    if (listed.some(({ folder, chosen }) => chosen.private && holds(folder))) return "private";
    if ([...places].some((place) => configurationFor(context, place).private)) return "private";
    return listed.some(({ folder, chosen }) => chosen.private === false && folder === here) ? "shared" : "unsaid";
  } catch (error) {
    const problem = asProblem(error);
    if (!problem) throw error;
    context.warn(`${problem.message} Until that is mended, the lessons of ${root} are kept private.`);
    return "unreadable";
  }
}

/** A linked worktree's `.git` is a file that points into the checkout that it was added from. */
function mainCheckoutOf(root: string): string[] {
  const [, main] = /^gitdir: (.*)\/\.git\/worktrees\//.exec(textOf(resolve(root, ".git"))) ?? [];
  return main ? [realPath(resolve(root, main))] : [];
}
