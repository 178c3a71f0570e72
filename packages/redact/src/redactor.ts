import type { Environment } from "@reflexion/core";
import { findSecrets, type Span } from "./find.ts";

export interface Redactor {
  /** For a prompt. Each secret gets a numbered placeholder, the same one for the redactor's whole life. */
  hide(text: string): string;
  /** Undoes `hide`, so that a secret in a source file survives a model's rewrite of that file. */
  restore(text: string): string;
  /** For storage: a copy of a JSON value in which every secret is the same placeholder, which nothing can restore. */
  hideIn<Value>(value: Value): Value;
}

const SECRET_NAME = /(?:^|_)(?:KEY|APIKEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|DSN)(?:_|$)/i;
/** Such a variable says where a secret is, or how it is used, and is none itself. */
const ABOUT_A_SECRET = /_(?:FILE|PATH|DIR|NAME|TYPE|HEADER)$/i;
/** A shorter value, such as `true`, would match ordinary text. */
const SHORTEST_SECRET = 8;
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

function secretValues(environment: Environment): string[] {
  return Object.entries(environment).flatMap(([name, value = ""]) => {
    const isSecret = SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name) && value.length >= SHORTEST_SECRET;
    return isSecret ? [value] : [];
  });
}

/** Whether hiding it everywhere is safe, as it is not for a password such as `postgres`. */
function isDistinctive(secret: string): boolean {
  return secret.length >= SHORTEST_SECRET && /\d/.test(secret) && /\D/.test(secret);
}

function occurrences(secret: string, text: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + secret.length)) {
    spans.push({ start, end: start + secret.length });
  }
  return spans;
}
