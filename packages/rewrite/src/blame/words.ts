import type { Failure } from "@reflexion/core";
import { quotedIn } from "@reflexion/core";

type Said = Pick<Failure, "message">;

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const DOTTED_NAME = /\w+(?:\.\w+)+/g;

/** The names in a message's first line, and whatever it quotes. One of them is usually what went wrong. */
export function tellingWords(failure: Said): Set<string> {
  const line = firstLine(failure);
  return new Set([...quotedIn(line), ...namesIn(line), ...(line.match(DOTTED_NAME) ?? [])]);
}

/** The names that the first line sets apart as code, by quoting them. */
export function quotedNames(failure: Said): string[] {
  return [...new Set(quotedIn(firstLine(failure)).flatMap(namesIn))];
}

/** Text that the first line echoes from the program: what it quotes, and the names of files. */
export function echoedText(failure: Said): string[] {
  const line = firstLine(failure);
  const fileNames = [...line.matchAll(/\/([\w.-]+)(?=['"\s]|$)/g)].map(([, name]) => name ?? "");
  const afterColon = /: ([\w-]+)/.exec(line)?.slice(1) ?? [];
  return [...new Set([...quotedIn(line).filter((text) => !text.includes("://")), ...fileNames, ...afterColon])];
}

/** How alike two messages are, from 0 to 1, whatever they quote. */
export function likeness(a: Said, b: Said): number {
  const wording = (failure: Said) =>
    namesIn(
      quotedIn(failure.message)
        .reduce((rest, quoted) => rest.replace(quoted, ""), firstLine(failure))
        .replaceAll(/\S*\/\S*/g, ""),
    );
  return overlap(wording(a), wording(b));
}

/** Dice's coefficient. */
export function overlap(a: readonly string[], b: readonly string[]): number {
  const [left, right] = [new Set(a), new Set(b)];
  const shared = [...left].filter((word) => right.has(word)).length;
  return left.size + right.size === 0 ? 1 : (2 * shared) / (left.size + right.size);
}

export function namesIn(text: string): string[] {
  return text.match(NAME) ?? [];
}

function firstLine({ message }: Said): string {
  return message.split("\n", 1)[0]?.slice(0, 500) ?? "";
}
