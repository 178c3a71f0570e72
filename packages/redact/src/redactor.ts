import type { Environment } from "@reflexion/core";

/** Swaps secrets for placeholders, and back. A secret keeps its placeholder for the redactor's whole life. */
export interface Redactor {
  hide(text: string): string;
  /** A copy of a JSON value with every string hidden. */
  hideIn<Value>(value: Value): Value;
  /** So that a secret in a source file survives a model's rewrite of that file. */
  restore(text: string): string;
}

const SECRET_NAME = /(?:^|_)(?:KEY|APIKEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)(?:_|$)/i;
/** A shorter value, such as `true`, would match ordinary text. */
const SHORTEST_SECRET = 8;

/** Hides the values of the secret variables in these environments. */
export function redactorFor(environments: readonly Environment[]): Redactor {
  const values = environments
    .flatMap((environment) => Object.entries(environment))
    .flatMap(([name, value = ""]) => (SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET ? [value] : []));
  // Longest first, since one secret may hold another.
  const secrets = [...new Set(values)].sort((a, b) => b.length - a.length);

  const hide = (text: string) =>
    secrets.reduce((hidden, secret, index) => hidden.replaceAll(secret, `__SECRET_${index + 1}__`), text);
  return {
    hide,
    hideIn: (value) => JSON.parse(JSON.stringify(value, (_, part) => (typeof part === "string" ? hide(part) : part))),
    restore: (text) => text.replace(/__SECRET_(\d+)__/g, (found, number) => secrets[Number(number) - 1] ?? found),
  };
}
