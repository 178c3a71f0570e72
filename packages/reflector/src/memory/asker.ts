// What `recall` needs before it knows that there is a match. It has to load fast.

import type { Failure, Site } from "@reflexion/core";
import { distinctFailures } from "@reflexion/core";
import type { Found, Vault } from "@reflexion/vault";

/** Who asks the vault, and from where. With no project, only what every project may see is recalled. */
export interface Asker {
  vault: Vault;
  projectId: string | null;
  site: Site;
  /** Whether the project at this root keeps its lessons to itself, by its settings as they are now. */
  isPrivate(root: string): boolean | undefined;
}

const MOST_RECALLED = 5;

/** The failures that are worth asking about: the leading ones, each once. */
export function failuresToRecall(failures: readonly Failure[]): Failure[] {
  return distinctFailures(failures).slice(0, MOST_RECALLED);
}

/** A project may have been made private since the vault last saw it. */
export function mayLearnFrom(teacher: Found["teacher"], { projectId, isPrivate }: Asker): boolean {
  return !teacher || teacher.id === projectId || !isPrivate(teacher.root);
}
