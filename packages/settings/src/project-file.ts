import { dirname, resolve } from "node:path";
import { isWithin, realPath } from "@reflexion/files";
import { isHosted } from "@reflexion/model";
import { ProjectFile, trusted } from "./file-schema.ts";
import { checkSettings, keyOf, readSettings } from "./read-file.ts";

/** What `fix` allows a first run anyway. */
const LONGEST_TIMEOUT = 30 * 60;
const USER_ONLY = [...Object.keys(trusted), "prices", "projects"];
const MODEL_KEYS = ["model", "planner", "coder", "reflector", "evaluator", "escalate"];

type Ignore = (path: readonly string[], rule: string) => void;

/**
 * A project's `reflexion.json`, less what a stranger's project may not ask for, and a sentence for each such setting.
 * These are ignored and not refused, so that a project cannot keep anyone from working on it.
 */
export function readProjectFile(file: string, root: string): { settings: ProjectFile; ignored: string[] } {
  const ignored: string[] = [];
  const ignore: Ignore = (path, rule) => ignored.push(`${keyOf(path)} in ${file} is ignored: ${rule}.`);
  if (!isInProject(file, root)) return { settings: {}, ignored: [`${file} is ignored: it links out of the project.`] };

  const raw = readSettings(file);
  if (isObject(raw)) {
    for (const key of USER_ONLY.filter((name) => name in raw)) {
      ignore([key], "only a flag or your own config.json can set it");
      delete raw[key];
    }
  }
  const settings = checkSettings(file, ProjectFile, raw);
  const objection = (path: readonly string[], value: unknown) => objectionTo(path, value, dirname(file), root);
  prune(settings, [], objection, ignore);
  return { settings, ignored };
}

function objectionTo(path: readonly string[], value: unknown, folder: string, root: string): string | undefined {
  const key = path.at(-1) ?? "";
  if (key === "timeout" && typeof value === "number" && value > LONGEST_TIMEOUT) {
    return `a project cannot allow more than ${LONGEST_TIMEOUT} s`;
  }
  if (typeof value !== "string") return undefined;
  const isPrompt = key === "prompt" || (path.length === 4 && path[2] === "prompts");
  if (isPrompt) {
    const isOwn = !value.startsWith("~") && isInProject(resolve(folder, value), root);
    return isOwn ? undefined : "a project cannot name a path outside itself";
  }
  return MODEL_KEYS.includes(key) && !isHosted(value) ? "a project can name only hosted models" : undefined;
}

/** Removes every value, however deep, that meets an objection. */
function prune(
  node: Record<string, unknown>,
  parents: readonly string[],
  objection: (path: readonly string[], value: unknown) => string | undefined,
  ignore: Ignore,
): void {
  for (const [key, value] of Object.entries(node)) {
    const path = [...parents, key];
    const rule = objection(path, value);
    if (rule) {
      ignore(path, rule);
      delete node[key];
    } else if (isObject(value)) prune(value, path, objection, ignore);
  }
}

function isInProject(path: string, root: string): boolean {
  return isWithin(realPath(path), root);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
