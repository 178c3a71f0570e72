import { type Failure, Problem } from "@reflexion/core";
import { fingerprints } from "@reflexion/evaluator/pasted";
import { homeHider, redactorFor, scrubbed } from "@reflexion/redact";
import { type Entry, type Imported, readEntries, writeEntry } from "@reflexion/vault";
import type { Context } from "../context.ts";
import { isPrivate } from "../memory/privacy.ts";
import { vaultOf } from "../memory/vault.ts";
import { findLesson } from "./lessons.ts";
import { textOf } from "./recall.ts";

export interface ExportOptions {
  /** Ids, or their starts. Without them: every lesson but the starters and the retired. */
  ids?: readonly string[];
  /** Only the lessons that this project taught, by its id or name. */
  project?: string;
  includePrivate?: boolean;
}

export interface Exported {
  version: 1;
  /** A lesson file. */
  text: string;
  total: number;
  /** Left out because their projects are private. */
  withheld: number;
}

/** With no secrets and no home paths. */
export function exportLessons(context: Context, { ids, project, includePrivate }: ExportOptions = {}): Exported {
  const vault = vaultOf(context);
  for (const { private: was, ...known } of vault.projects.local()) {
    const is = isPrivate(context, known.root) ?? was;
    if (is !== was) vault.projects.register(known, is);
  }
  const wanted = vault.transfer
    .entriesOf(ids?.map((reference) => findLesson(context, reference).id))
    .filter((entry) => project === undefined || [entry.project?.id, entry.project?.name].includes(project));
  const shared = wanted.filter((entry) => includePrivate || !entry.private);
  const withheld = wanted.length - shared.length;
  if (ids?.length && withheld > 0 && shared.length === 0) {
    const hint = "To export it all the same: reflexion vault export --include-private ID";
    throw new Problem("usage", "private-lesson", "That lesson's project keeps its lessons to itself.", hint);
  }
  return { version: 1, text: fileOf(context, shared), total: shared.length, withheld };
}

/** A lesson file of what could mend these failures on another machine: the trusted lessons that may be shared. */
export function exportFor(context: Context, failures: readonly Failure[]): Exported {
  const { lessons } = vaultOf(context);
  const ids = failures.flatMap((failure) => [
    ...lessons.matching(failure, null).flatMap(({ lesson }) => (lesson.trusted ? [lesson.id] : [])),
    ...lessons.replayable(failure, null).map(({ id }) => id),
  ]);
  const entries = vaultOf(context).transfer.entriesOf([...new Set(ids)]);
  const shared = entries.filter(
    ({ origin, teacher }) => origin !== "starter" && !(teacher && isPrivate(context, teacher.root)),
  );
  return { version: 1, text: fileOf(context, shared), total: shared.length, withheld: 0 };
}

export interface ImportResult extends Imported {
  version: 1;
  /** Those for a mere symptom that name no project. A search finds them, and `recall` never does. */
  unplaced: number;
}

/** All or nothing. `file` is a lesson file's text or bytes. */
export function importLessons(context: Context, file: string | Uint8Array, { trust = false } = {}): ImportResult {
  const { hideIn } = redactorFor([context.env]);
  const entries = readEntries(textOf(file), fingerprints).map((entry) => scrubbed(entry, hideIn));
  const unplaced = entries.filter(({ failure, project }) => !failure.portable && !project).length;
  return { version: 1, ...vaultOf(context).transfer.importEntries(entries, trust), unplaced };
}

function fileOf({ env }: Context, entries: readonly Entry[]): string {
  const { hideIn } = redactorFor([env]);
  const hideHomes = homeHider(env);
  return entries
    .map((entry) => writeEntry(scrubbed(scrubbed(entry, hideIn), hideHomes), fingerprints.version))
    .join("");
}
