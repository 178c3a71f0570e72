import { createHash } from "node:crypto";
import { join } from "node:path";
import {
  type Language,
  LibraryAnswer,
  type LibraryQuestion,
  type LibraryReader,
  type Parse,
  type Workshop,
  workspaceOf,
} from "@reflexion/core";
import { attempt, loadRecord, writeWhole } from "@reflexion/files";
import { codebaseOf } from "@reflexion/syntax";

type Reply = LibraryAnswer | undefined;

/** `ahead` are likely to be asked next. They go along if the library has to be loaded anyway. */
export type Ask = (
  language: Language,
  questions: readonly LibraryQuestion[],
  ahead?: () => Promise<readonly LibraryQuestion[]>,
) => Promise<Reply[]>;

const parse: Parse = (path, text) => codebaseOf(workspaceOf({ [path]: text })).source(path);

/** Asks each question once in a run, and keeps the answer for as long as its library has that version. */
export function asker(workshop: Workshop): Ask {
  const replies = new Map<string, Reply>();
  const fileOf = (key: string) => join(workshop.cacheFolder, "libraries", `${key}.json`);

  function isKnown(key: string, reader: LibraryReader): boolean {
    if (replies.has(key)) return true;
    const kept = attempt(() => loadRecord(fileOf(key), LibraryAnswer), undefined);
    if (!kept || kept.library.version !== reader.versionOf?.(kept.library.name, workshop.site)) return false;
    replies.set(key, kept);
    return true;
  }

  return async (language, questions, ahead = async () => []) => {
    const reader = await language.libraryReader?.();
    if (!reader) return [];
    const edition = digestOf(reader.edition);
    const keyOf = (question: LibraryQuestion) => digestOf(edition + JSON.stringify(question));
    const isOpen = (question: LibraryQuestion) => !isKnown(keyOf(question), reader);
    const open = questions.some(isOpen) ? [...questions, ...(await ahead())].filter(isOpen) : [];
    const asked = [...new Map(open.map((question) => [keyOf(question), question]))];
    const answers =
      asked.length > 0
        ? await reader.ask(
            asked.map(([, question]) => question),
            workshop,
            parse,
          )
        : [];
    for (const [index, [key]] of asked.entries()) {
      const answer = answers[index];
      replies.set(key, answer);
      // A cache that cannot be written costs only time.
      if (answer?.library.version)
        attempt(() => writeWhole(fileOf(key), JSON.stringify(answer), { flush: false }), undefined);
    }
    return questions.map((question) => replies.get(keyOf(question)));
  };
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
