// rustc's own marks do not sort its suggestions: a missing `use` is `MaybeIncorrect`, and `.try_into().unwrap()` is
// `MachineApplicable`. So each is also judged by what it writes and what it takes away.

import { anyOf, type Consultation, type Splice, type ToolFix } from "@reflexion/core";
import { isMistyped, splicesOf } from "../advice.ts";

export interface Diagnostic {
  level: string;
  message: string;
  code: { code: string } | null;
  spans: Span[];
  children: Diagnostic[];
}

export interface Span {
  file_name: string;
  is_primary: boolean;
  line_start: number;
  line_end: number;
  column_start: number;
  column_end: number;
  suggested_replacement: string | null;
  suggestion_applicability: string | null;
  expansion: { span: Span } | null;
}

/** One that is sure `alone` is the lesser choice wherever there is another. */
type Standing = "sure" | "alone" | "guess" | "hides";
type Swap = { old: string; text: string };

const HIDES = anyOf(
  /\b(?:todo|unimplemented|unreachable|panic)!|\/\*|\bunsafe\b|#!?\[(?:allow|expect)\b/,
  /\blet _\w* =|^_\w*$|: _$|^_ = |\bdrop\(|^,? ?\.\. ?\}?$/,
);
const INVENTS = /\.(?:unwrap|expect)\w*\(|\bas [\w*]|\b[Dd]efault\b|\?|\b(?:return|break|pub)\b|\bNone\b|\bOk\(\(\)\)/;
/** Additions that leave a value as it is. */
const HARMLESS = anyOf(
  /^use [\w:#]+;$|^#\[derive\([\w, ]+\)\]$/,
  /^(?:&|\*|&?mut|ref|move|(?:Some|Ok|Box::new)\(|\)|\.(?:to_string|to_owned|as_str|as_ref|await)(?:\(\))?)$/,
  /^[<&]?'\w+[>,]?$/,
);

export function fixesIn(diagnostic: Diagnostic, consultation: Consultation): ToolFix[] {
  const offers = diagnostic.children.flatMap(({ message, spans }) => {
    const alternatives = alternativesIn(spans.filter((span) => span.suggested_replacement !== null));
    return alternatives.flatMap((parts) => {
      const splices = splicesOf(parts.map(replacementOf), "characters", consultation);
      if (!splices) return [];
      const swaps = splices.map((splice) => swapOf(splice, consultation));
      const standing = standingOf(swaps, parts[0]?.suggestion_applicability, diagnostic);
      return standing === "hides" ? [] : { standing, splices, reason: reasonOf(message, swaps) };
    });
  });
  return offers.map(({ standing, ...fix }) => ({
    ...fix,
    isGuess: standing === "guess" || (standing === "alone" && offers.length > 1),
  }));
}

/** Spans at one place are alternatives, and spans at several are the parts of one fix. */
function alternativesIn(spans: readonly Span[]): Span[][] {
  const places = spans.map((span) => `${span.file_name}:${span.line_start}:${span.column_start}:${span.column_end}`);
  if (new Set(places).size === spans.length) return [[...spans]];
  // `core` and `alloc` hold the very items that `std` does.
  const texts = spans.map((span) => span.suggested_replacement);
  const isTwin = (text: string | null) => {
    const inStd = text?.replace(/^(\s*use )(?:core|alloc)::/, "$1std::") ?? null;
    return inStd !== text && texts.includes(inStd);
  };
  return spans.filter((span) => !isTwin(span.suggested_replacement)).map((span) => [span]);
}

function standingOf(swaps: readonly Swap[], mark: string | null | undefined, { code }: Diagnostic): Standing {
  const writes = (pattern: RegExp) => swaps.some(({ old, text }) => pattern.test(text) && !pattern.test(old));
  const isFilledIn = swaps.every(({ text }) => text === "" || text === "?");
  if (writes(HIDES) || (mark === "HasPlaceholders" && !isFilledIn)) return "hides";
  if (swaps.every(({ old, text }) => old === "" && HARMLESS.test(text) && !/\bDefault\b/.test(text))) return "sure";
  if (writes(INVENTS) || mark === "HasPlaceholders") return "guess";

  // A lint's own fix leaves what the code does as it is. An error has no such meaning to keep.
  const isLint = code !== null && !/^E\d+$/.test(code.code);
  if (isLint) return mark === "MachineApplicable" ? "sure" : "guess";
  if (swaps.every(({ old, text }) => /^\w+$/.test(old) && isMistyped(old, text))) return "alone";
  if (mark !== "MachineApplicable" || swaps.some(losesAWord)) return "guess";
  return writes(/\.clone\(\)/) ? "alone" : "sure";
}

function losesAWord({ old, text }: Swap): boolean {
  const kept = new Set([...(text.match(/\w+/g) ?? []), "mut", "ref"]);
  return (old.match(/\w+/g) ?? []).some((word) => !kept.has(word));
}

function replacementOf(span: Span) {
  return {
    file: span.file_name,
    from: { line: span.line_start, column: span.column_start },
    to: { line: span.line_end, column: span.column_end },
    text: span.suggested_replacement ?? "",
  };
}

function swapOf({ file, start, end, text }: Splice, { codebase }: Consultation): Swap {
  return { old: codebase.workspace.read(file)?.slice(start, end).trim() ?? "", text: text.trim() };
}

function reasonOf(help: string, swaps: readonly Swap[]): string {
  const [only] = swaps;
  const isShort = swaps.length === 1 && only && /^.{1,60}$/.test(only.text) && !help.includes(only.text);
  return `rustc says: ${help}${isShort ? ` (\`${only.text}\`)` : ""}.`;
}
