import { rules } from "@secretlint/secretlint-rule-preset-recommend";

type Range = readonly [start: number, end: number];

/** The part of secretlint's interface that its text rules use. Its own runner is asynchronous, and a journal is not. */
interface TextRule {
  meta: { id: string };
  create(
    context: { createTranslator(): () => string; report(finding: { range: Range }): void },
    options: object,
  ): { file(source: { content: string }): void };
}

/** These read files, obey comments in the text, or hide a whole URL where the password is enough. */
const LEFT_OUT = /-(?:gcp|npm|docker|filter-comments|basicauth|database-connection-string|privatekey)$/;

let found: Range[] = [];
const context = { createTranslator: () => () => "", report: ({ range }: { range: Range }) => void found.push(range) };
let scanners: ReturnType<TextRule["create"]>[] | undefined;

const NPM_TOKEN = /\bnpm_[A-Za-z\d]{36}\b/g;

/** Where a line holds a key of a known vendor, by secretlint's rules. */
export function keyShapesIn(content: string): Range[] {
  scanners ??= (rules as unknown as TextRule[])
    .filter(({ meta }) => !LEFT_OUT.test(meta.id))
    .map((rule) => rule.create(context, {}));
  found = [...content.matchAll(NPM_TOKEN)].map(({ index, 0: token }) => [index, index + token.length]);
  for (const scanner of scanners) scanner.file({ content });
  return found;
}
