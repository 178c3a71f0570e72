import { type Failure, Problem } from "@reflexion/core";
import { fingerprints } from "@reflexion/evaluator/pasted";
import { homeHider, scrubbed } from "@reflexion/redact";
import { asItLeaves } from "@reflexion/reflector/leaving";
import { type Imported, readEntries, type StoredEntry, writeEntry } from "@reflexion/vault";
import type { Context } from "../context.ts";
import { hasWithdrawn, register } from "../memory/privacy.ts";
import { redactorAt } from "../memory/secrets.ts";
import { vaultOf } from "../memory/vault.ts";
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
  /** The lessons that left as advice only, since their rewrites held a secret or a home folder. */
  droppedRewrites: string[];
}

/** With no secrets and no home paths. */
export function exportLessons(context: Context, { ids, project, includePrivate }: ExportOptions = {}): Exported {
  const vault = vaultOf(context);
  for (const { private: _, ...known } of vault.projects.local()) register(context, known);
  const wanted = vault.transfer
    .entriesOf(ids?.map((reference) => vault.lessons.named(reference).id))
    .filter((entry) => project === undefined || [entry.project?.id, entry.project?.name].includes(project));
  const shared = wanted.filter((entry) => includePrivate || mayLeave(context, entry));
  const withheld = wanted.length - shared.length;
  if (ids?.length && withheld > 0 && shared.length === 0) {
    const hint = "To export it all the same: reflexion vault export --include-private ID";
    throw new Problem("usage", "private-lesson", "That lesson's project keeps its lessons to itself.", hint);
  }
  return { ...fileOf(context, shared), withheld };
}

/** A lesson file of what could mend these failures on another machine: the trusted lessons that may be shared. */
export function exportFor(context: Context, failures: readonly Failure[]): Exported {
  const { lessons } = vaultOf(context);
  const ids = failures.flatMap((failure) => [
    ...lessons.matching(failure, null).flatMap(({ lesson }) => (lesson.trusted ? [lesson.id] : [])),
    ...lessons.replayable(failure, null).map(({ id }) => id),
  ]);
  const entries = vaultOf(context).transfer.entriesOf([...new Set(ids)]);
  const shared = entries.filter((entry) => entry.origin !== "starter" && mayLeave(context, entry));
  return { ...fileOf(context, shared), withheld: 0 };
}

export interface ImportResult extends Imported {
  version: 1;
  /** Those for a mere symptom that name no project. A search finds them, and `recall` never does. */
  unplaced: number;
}

/** All or nothing. `file` is a lesson file's text or bytes. */
export function importLessons(context: Context, file: string | Uint8Array, { trust = false } = {}): ImportResult {
  const { hideIn } = redactorAt(context);
  const entries = readEntries(textOf(file), fingerprints).map((entry) => scrubbed(entry, hideIn));
  const unplaced = entries.filter(({ failure, project }) => !failure.portable && !project).length;
  return { version: 1, ...vaultOf(context).transfer.importEntries(entries, trust), unplaced };
}

function mayLeave(context: Context, entry: StoredEntry): boolean {
  return !entry.private && !(entry.teacher && hasWithdrawn(context, entry.teacher));
}

function fileOf(context: Context, entries: readonly StoredEntry[]): Omit<Exported, "withheld"> {
  const roots = entries.flatMap(({ teacher }) => teacher?.root ?? []);
  const [{ hideIn }, hideHomes] = [redactorAt(context, roots), homeHider(context.env)];
  const safe = entries.map((entry) => scrubbed(scrubbed(asItLeaves(entry, fingerprints.read), hideIn), hideHomes));
  const text = safe.map((entry) => writeEntry(entry, fingerprints.version)).join("");
  const droppedRewrites = entries.flatMap(({ id, rewrite }, index) => (rewrite && !safe[index]?.rewrite ? [id] : []));
  return { version: 1, text, total: entries.length, droppedRewrites };
}
