// Parameters that could once be given by position, and now only by name.

import type { Edit, Failure, Node, Source, Workspace } from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import { surplusOf } from "./arguments.ts";
import { callOf, nameEndingAt } from "./code.ts";
import { originOf } from "./cure.ts";
import { type Inquiry, languageOf } from "./inquiry.ts";
import { nameOf } from "./successors.ts";
import { blamedStatements, keywordUse } from "./use.ts";

export function withSurplusNamed(source: Source, inquiry: Inquiry): Source {
  return async function* (failure, files) {
    yield* source(failure, files);
    yield* editsFor(failure, files.workspace, inquiry);
  };
}

/** Only guesses: a signature does not show that it has kept its order. */
async function* editsFor(failure: Failure, workspace: Workspace, { ask }: Inquiry): AsyncIterable<Edit> {
  const language = languageOf(failure);
  const surplus = language?.surplusIn?.(failure);
  if (!language || !surplus) return;
  const words = blamedStatements(failure, codebaseOf(workspace), 1).flatMap((statement) => statement.head());
  for (const word of words.filter(({ isLeaf, text }) => isLeaf && text === surplus.holder.split(".").at(-1))) {
    const call = callOf(nameEndingAt(word));
    const use = call && keywordUse(word, nameEndingAt(word), surplus.holder);
    const [answer] = use ? await ask(language, [{ ...use.question, said: failure.message }]) : [];
    if (!call || !answer?.holder?.parameters) continue;
    const named = surplusOf(answer.holder.parameters, call);
    if (named.length !== surplus.count) continue;
    const names = named.map(({ name }) => name).join(", ");
    const reason = `${nameOf(answer.holder)} takes ${names} only by name. See that its parameters have kept their order.`;
    yield {
      changes: { [call.source.path]: named.reduceRight(withName, call.source.text) },
      place: { file: call.source.path, line: word.line },
      ...originOf({ kind: "guess", reason }, []),
    };
  }
}

function withName(text: string, { argument: { start }, name }: { argument: Node; name: string }): string {
  return `${text.slice(0, start)}${name}=${text.slice(start)}`;
}
