// What `recall` needs before it knows that there is a match. It has to load fast.

import type { Failure, Site } from "@reflexion/core";
import { distinctFailures } from "@reflexion/core";
import type { Teacher, Vault } from "@reflexion/vault";

/** Who asks the vault, and from where. With no project, only what every project may see is recalled. */
export interface Asker {
  vault: Vault;
  projectId: string | null;
  site: Site;
  /** Whether a project has been made private since the vault last saw it. */
  hasWithdrawn(teacher: NonNullable<Teacher>): boolean;
}

const MOST_RECALLED = 5;

/** The failures that are worth asking about: the leading ones, each once. */
export function failuresToRecall(failures: readonly Failure[]): Failure[] {
  return distinctFailures(failures).slice(0, MOST_RECALLED);
}

export function mayLearnFrom(teacher: Teacher, { projectId, hasWithdrawn }: Asker): boolean {
  return !teacher || teacher.id === projectId || !hasWithdrawn(teacher);
}
