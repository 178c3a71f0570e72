import type { Environment } from "@reflexion/core";
import { isMixed } from "./assignments.ts";
import { findSecrets } from "./find.ts";
import type { Span } from "./span.ts";
import { secretValues } from "./variables.ts";

export interface Redactor {
  /** For a prompt. Each secret gets a numbered placeholder, the same one for the redactor's whole life. */
  hide(text: string): string;
  /** Undoes `hide`, so that a secret in a source file survives a model's rewrite of that file. */
  restore(text: string): string;
  /** For storage: a copy of a JSON value in which every secret is the same placeholder, which nothing can restore. */
  hideIn<Value>(value: Value): Value;
}

const PLACEHOLDER = /__SECRET_(\d+)__/g;

/** Hides what looks like a secret, and the values of the secret variables in these environments. */
export function redactorFor(environments: readonly Environment[]): Redactor {
  const known = new Set(environments.flatMap(secretValues));
  const numbered: string[] = [];

  function replace(text: string, placeholderFor: (secret: string) => string): string {
    const found = findSecrets(text);
    // A password that was once seen in a URL is still a password when it stands alone.
    for (const { start, end } of found) {
      if (isDistinctive(text.slice(start, end))) known.add(text.slice(start, end));
    }
    const spans = [...found, ...[...known].flatMap((secret) => occurrences(secret, text))];
    let result = "";
    let position = 0;
    for (const { start, end } of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (end <= position) continue;
      const from = Math.max(start, position);
      result += text.slice(position, from) + placeholderFor(text.slice(from, end));
      position = end;
    }
    return result + text.slice(position);
  }

  function numberedPlaceholder(secret: string): string {
    if (!numbered.includes(secret)) numbered.push(secret);
    return `__SECRET_${numbered.indexOf(secret) + 1}__`;
  }

  // A number would mean another secret to the run that reads it later.
  const erase = (text: string) => replace(text, () => "__SECRET__").replace(PLACEHOLDER, "__SECRET__");

  return {
    hide: (text) => replace(text, numberedPlaceholder),
    restore: (text) => text.replace(PLACEHOLDER, (found, number) => numbered[Number(number) - 1] ?? found),
    hideIn: (value) => JSON.parse(JSON.stringify(value, (_, part) => (typeof part === "string" ? erase(part) : part))),
  };
}

/** Whether hiding it everywhere is safe, as it is not for a password such as `postgres`. */
function isDistinctive(secret: string): boolean {
  return secret.length >= 8 && isMixed(secret);
}

function occurrences(secret: string, text: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + secret.length)) {
    spans.push({ start, end: start + secret.length });
  }
  return spans;
}
