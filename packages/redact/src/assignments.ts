// Secrets that are known by the name that they are given, in source, settings or a log.

import type { Span } from "./span.ts";

const SECRET_NAME = "(?<name>pass(?:w(?:or)?d|phrase)?|pwd|secret|token|(?:api|access|secret|private|auth)[_-]?key)";

const TYPE = String.raw`(?::[ \t]*[\w&'.<>\[\]| ]{1,40}?|[ \t]+string)`;
/** `= `, `": `, `'] = `, `: str = `, ` := `, ` => `, ` == `. */
const ASSIGNMENT = String.raw`["']?\]?${TYPE}?[ \t]{0,60}(?:[:=]=?=?|=>)`;
/** `get("TOKEN", `, `env.TOKEN ?? `, `var("TOKEN").unwrap_or(`. */
const DEFAULT = String.raw`(?<=\(\s{0,60}["'][\w.-]{1,60})["'],(?:\s*default\s*=)?|(?:["'][\])])?[ \t]*(?:\?\?|\|\||or\b)|["']\)\.(?:unwrap_or|orElse)\(`;
/** `setPassword(`. */
const SETTER = String.raw`(?<=(?:set|with)\w{1,40})\(`;
/** `Field(default=`, `SecretStr(`, or a bracket that continues the line. */
const WRAPPER = String.raw`(?:(?:Field|SecretStr|String::from)?\(\s{0,60}(?:default[ \t]*=[ \t]*)?)?`;
const LITERAL = String.raw`[bru]?(?<quote>["'\x60])(?<secret>(?:(?!\k<quote>)[^\n\\]|\\.){4,200})\k<quote>`;

const QUOTED = new RegExp(
  String.raw`${SECRET_NAME}(?:${ASSIGNMENT}|${DEFAULT}|${SETTER})\s{0,60}${WRAPPER}${LITERAL}`,
  "dgi",
);
/** As in YAML, an INI or dotenv file, or a connection string. */
const BARE = new RegExp(
  String.raw`${SECRET_NAME}[ \t]{0,60}(?::[ \t]|=)[ \t]{0,60}(?<secret>[^\s"'\x60,;()[\]{}<>=][^\s"'\x60,;()[\]{}<>]{5,200})(?=[\s;"']|$)`,
  "dgi",
);

/** A template, a path, a placeholder of ours or a mask. */
const STANDS_FOR_ONE = /^(?:\$[{(]|\$[A-Z_]+$|%[(s]|<.*>$|[.~]?\/|__SECRET_|\*+$)|\{[\w.]*\}/;
/** `DB_PASSWORD`, `new-password`, `Password:`. */
const NAMES_ONE = /^(?=\D*$)[\w .:-]*(?:pass(?:w(?:or)?d|phrase)?|pwd|secret|token|key)[\w .:-]*$/i;
const SENTENCE = /^[A-Z][a-z]+ |\s.*[.:?!]$/;
/** What a bare value is in code: `password1`, `self.token2`, `Base64Str`. */
const VARIABLE = /^(?:[\w$]+(?:\.[\w$]+)+|(?:[A-Z][a-z]+\d*)+|\w*(?:pass|pwd|secret|token|key)\w*)$/;

export function assignedSecretsIn(text: string): Span[] {
  return [
    ...matchesOf(QUOTED, text).filter(({ name, value }) => isSecretLiteral(name, value)),
    ...matchesOf(BARE, text).filter(({ value }) => isMixed(value) && !VARIABLE.test(value)),
  ].filter(({ value }) => !STANDS_FOR_ONE.test(value));
}

/** Anything can be a password. A token is as often a parser's, so its value has to look like a key. */
function isSecretLiteral(name: string, value: string): boolean {
  if (NAMES_ONE.test(value) || SENTENCE.test(value)) return false;
  if (/^p/i.test(name)) return true;
  return !/\s/.test(value) && (isMixed(value) ? value.length >= 8 : value.length >= 20);
}

export function isMixed(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value);
}

function matchesOf(pattern: RegExp, text: string) {
  // `search` is far cheaper than `matchAll`, and nearly all text holds no secret.
  if (text.search(pattern) === -1) return [];
  return [...text.matchAll(pattern)].flatMap(({ index, indices, groups }) => {
    const { name = "", secret: value = "" } = groups ?? {};
    const [start, end] = indices?.groups?.secret ?? [0, 0];
    const endsAnotherWord = name === "pass" && /[a-z]/.test(text[index - 1] ?? "");
    return endsAnotherWord ? [] : [{ name, value, start, end }];
  });
}
