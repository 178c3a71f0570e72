import { join, posix } from "node:path";
import type { Adviser, Consultation, PlacedFailure } from "@reflexion/core";
import { objectsIn } from "../advice.ts";
import { type Diagnostic, fixesIn, type Span } from "./suggestions.ts";

const JSON_MESSAGES = "--message-format=json";
const OFFLINE = ["env", "CARGO_NET_OFFLINE=true"];

/** What makes each of cargo's commands compile and run nothing. */
const ONLY_COMPILES: Record<string, string[]> = {
  build: [],
  check: [],
  clippy: [],
  test: ["--no-run"],
  bench: ["--no-run"],
};

export const advise: Adviser = async (failure, consultation) => {
  const { output } = await consultation.ask({ command: commandFor(failure, consultation) });
  // Cargo wraps each of rustc's diagnostics in a message of its own.
  const diagnostics = objectsIn<{ message: Diagnostic | string }>(output).map((line) =>
    typeof line.message === "object" ? line.message : (line as Partial<Diagnostic>),
  );
  return diagnostics.filter(isError).flatMap((diagnostic) => {
    const { message, code, spans } = diagnostic;
    const primary = spans.find((span) => span.is_primary);
    const place = failure.message.startsWith(message) && placeOf(primary, consultation);
    if (!place) return [];
    return { ...place, message, cause: `${code?.code} ${message}`, fixes: fixesIn(diagnostic, consultation) };
  });
};

function isError(diagnostic: Partial<Diagnostic>): diagnostic is Diagnostic {
  return diagnostic.level === "error" && Array.isArray(diagnostic.spans);
}

/** An error inside a library's macro is reported where the macro was called. */
function placeOf(
  span: Span | undefined,
  consultation: Consultation,
): { file: string; line: number; column: number } | undefined {
  if (!span) return undefined;
  const file = consultation.locate(span.file_name);
  return file
    ? { file, line: span.line_start, column: span.column_start }
    : placeOf(span.expansion?.span, consultation);
}

/** The check's own command where it is known, for its features, targets and lints, and for what it has built already. */
function commandFor({ file }: PlacedFailure, { check, codebase, root }: Consultation): string[] {
  const words = withoutFormat(check.words);
  const program = posix.basename(words[0] ?? "");
  if (program === "rustc") return [...words, "--error-format=json"];

  const index = words.findIndex((word, at) => at > 0 && !/^[+-]/.test(word));
  const name = words[index] ?? "";
  if (program === "cargo" && Object.hasOwn(ONLY_COMPILES, name)) {
    const added = (ONLY_COMPILES[name] ?? []).filter((flag) => !words.includes(flag));
    return [...OFFLINE, ...words.toSpliced(index + 1, 0, ...added, JSON_MESSAGES)];
  }
  const manifests = file.split("/").map((_, depth, parts) => posix.join(...parts.slice(0, depth), "Cargo.toml"));
  const manifest = manifests.findLast((path) => codebase.workspace.has(path));
  const where = manifest ? ["--manifest-path", join(root, manifest)] : [];
  return [...OFFLINE, "cargo", "check", "--all-targets", "--keep-going", JSON_MESSAGES, ...where];
}

/** Both tools refuse a second format, and a colour beside JSON. */
function withoutFormat(words: readonly string[]): string[] {
  const isFormat = (word = "") => /^--(?:message-format|error-format|color)$/.test(word);
  return words.filter((word, index) => !isFormat(word.split("=")[0]) && !isFormat(words[index - 1]));
}
