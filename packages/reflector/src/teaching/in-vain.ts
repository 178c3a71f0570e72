import type { Failure, Revision } from "@reflexion/core";
import { hunksBetween } from "./hunks.ts";
import { tiedHunks } from "./ties.ts";
import { editsIn } from "./words.ts";

/** The part of an edit that bore on a failure, in words. Undefined if none of it did. */
export function editTriedOn(failure: Failure, { before, after, paths }: Required<Revision>): string | undefined {
  const { hunks } = tiedHunks(hunksBetween(before, after, paths), failure, before);
  return hunks.length > 0 ? editsIn(hunks) : undefined;
}
