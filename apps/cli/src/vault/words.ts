import { type LessonEdit, type NewLesson, Problem } from "@reflexion/core";
import type { GivenLesson } from "@reflexion/engine";
import { LOG, readInput } from "./input.ts";

const EXAMPLE = 'reflexion vault add error.log --advice "Import gcd from math."';

/** What `vault add` was given. */
export async function newLesson(file: string | undefined, flags: Partial<NewLesson>): Promise<GivenLesson> {
  const { advice, cause, related } = flags;
  if (advice === undefined)
    throw new Problem("usage", "bad-usage", "A lesson needs --advice.", `For example: ${EXAMPLE}`);
  const read = (path?: string) => readInput(path, { ...LOG, example: EXAMPLE });
  const output = flags.output ?? (await read(file));
  return { output, advice, cause, related, diff: flags.diff && (await read(flags.diff)) };
}

/** What `vault edit` was given. An empty `--related` clears the list. */
export function lessonEdit(id: string, { advice, cause, related }: LessonEdit): LessonEdit {
  if (advice !== undefined || cause !== undefined || related)
    return { advice, cause, related: related?.filter(Boolean) };
  const hint = `Give --advice, --cause or --related. For the present words: reflexion vault show ${id}`;
  throw new Problem("usage", "bad-usage", "There is nothing to change.", hint);
}
