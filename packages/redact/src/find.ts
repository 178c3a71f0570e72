import { assignedSecretsIn } from "./assignments.ts";
import { keyShapesIn } from "./key-shapes.ts";
import type { Span } from "./span.ts";

/** Secrets that are known by where they stand. The group `secret` is the part to hide. */
const BY_CONTEXT = {
  urlPassword: /:\/\/[^\s:/@]{0,200}:(?<secret>(?![{$%<*]|__SECRET_)[^\s/"'`]{1,200})@/dg,
  // Up to the last line of key material, since a log may cut the end off. `\n` may be written out, as in JSON.
  privateKey:
    /PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n)*(?<secret>(?:[\w-]+: .*\s+){0,3}(?:[A-Za-z\d+/=]{16,}(?:\s|\\n)*)+[A-Za-z\d+/=]*)/dg,
  authorization: /\b(?:Bearer|Basic) (?<secret>(?=[\w.+/=-]{0,200}\d)[\w.+/=-]{20,})/dg,
  webToken: /(?<![\w-])(?<secret>eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,})/dg,
  cloudKey: /\b(?<secret>(?:AKIA|ASIA)[A-Z\d]{16}\b|AIza[\w-]{35})/dg,
};

/** Every vendor's key has such a run, and few other lines do. Only those lines pay for the vendors' rules. */
const LONG_TOKEN = /[\w-]{20}/;

/** Where the text holds something that looks like a secret. Spans may overlap. */
export function findSecrets(text: string): Span[] {
  const spans: Span[] = assignedSecretsIn(text);
  // `search` is far cheaper than `matchAll`, and nearly all text holds no secret.
  for (const pattern of Object.values(BY_CONTEXT).filter((candidate) => text.search(candidate) !== -1)) {
    for (const { indices } of text.matchAll(pattern)) {
      const [start, end] = indices?.groups?.secret ?? [0, 0];
      spans.push({ start, end: start + text.slice(start, end).trimEnd().length });
    }
  }
  let offset = 0;
  for (const line of LONG_TOKEN.test(text) ? text.split("\n") : []) {
    const found = mayHoldKey(line) ? keyShapesIn(line) : [];
    for (const [start, end] of found) spans.push({ start: offset + start, end: offset + end });
    offset += line.length + 1;
  }
  return spans;
}

/** A long snake_case name has neither digits nor capitals, and a random key all but surely has one. */
function mayHoldKey(line: string): boolean {
  return line.match(/[\w-]{20,}/g)?.some((token) => /\d|[a-z][A-Z]|[A-Z][a-z]/.test(token)) ?? false;
}
