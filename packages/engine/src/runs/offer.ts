import { join } from "node:path";
import { Evidence, Failure, Libraries, Rewrite } from "@reflexion/core";
import { loadRecord, saveRecord } from "@reflexion/files";
import * as z from "zod";
import type { Context } from "../context.ts";

const Draft = z.object({
  failure: Failure,
  cause: z.string(),
  advice: z.string(),
  diff: z.string(),
  rewrite: Rewrite.nullish(),
  libraries: Libraries.optional(),
  evidence: Evidence.nullish(),
  command: z.string().nullish(),
});

/** What goes with a change that waits for `runs apply`. A plain confirmed pass needs none. */
const Offer = z.object({
  /** The check does not pass with it. */
  isPartial: z.boolean(),
  /** What its held steps teach, once a person has applied them. */
  lessons: z.array(Draft),
});
export type Offer = z.infer<typeof Offer>;

export function saveOffer({ home }: Context, runId: string, offer: Offer): void {
  saveRecord(join(home, "runs", runId, "offer.json"), offer);
}

export function loadOffer({ home }: Context, runId: string): Offer {
  return loadRecord(join(home, "runs", runId, "offer.json"), Offer) ?? { isPartial: false, lessons: [] };
}
