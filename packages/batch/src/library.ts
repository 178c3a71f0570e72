import { errorMessage, type Failure } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import * as z from "zod";
import type { Observer } from "./observer.ts";
import type { RunReport } from "./solver/report.ts";

/** The lessons that a job may be given, each a line of a lesson file. None is private. */
export interface Library {
  /** The vault's trusted lessons for this failure, but for those that this batch taught. */
  fromBefore(failure: Failure): Promise<string[]>;
  /** What this batch's jobs taught of it. These are replayed within the batch, trusted or not. */
  fromBatch(failure: Failure): string[];
  /** Files a report's lessons under their own failures, and under the one that its job led for. */
  shelve(report: RunReport, ledFor?: Failure): void;
  /** Takes a worker's lessons into the vault, as imported and not trusted. */
  store(report: RunReport): Promise<void>;
}

const Label = z.object({ id: z.string(), failure: z.object({ fingerprint: z.string() }) });

export function library(reflexion: Reflexion, observer: Observer, isOn: boolean): Library {
  const shelves = new Map<string, Map<string, string>>();
  const taught = new Set<string>();

  function shelve({ lessons }: RunReport, ledFor?: Failure): void {
    for (const line of isOn ? linesOf(lessons) : []) {
      const label = labelOf(line);
      if (!label) continue;
      taught.add(label.id);
      for (const { fingerprint } of [label.failure, ledFor ?? label.failure]) {
        shelves.set(fingerprint, (shelves.get(fingerprint) ?? new Map()).set(label.id, line));
      }
    }
  }

  return {
    shelve,
    fromBatch: ({ fingerprint }) => [...(shelves.get(fingerprint)?.values() ?? [])],
    async fromBefore(failure) {
      if (!isOn) return [];
      const { text } = await reflexion.exportFor([failure]);
      return linesOf(text).filter((line) => !taught.has(idOf(line)));
    },
    async store(report) {
      if (!isOn || report.lessons === "") return;
      try {
        await reflexion.importLessons(report.lessons);
      } catch (error) {
        observer.onWarning(`A worker's lessons could not be stored. ${errorMessage(error)}`);
      }
      shelve(report);
    },
  };
}

export function idOf(line: string): string {
  return labelOf(line)?.id ?? line;
}

function labelOf(line: string) {
  try {
    return Label.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function linesOf(text: string): string[] {
  return text.split("\n").filter(Boolean);
}
