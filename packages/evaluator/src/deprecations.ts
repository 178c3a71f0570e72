import type { Failure } from "@reflexion/core";
import { failureIn, type Reading } from "./failures.ts";

const MOST_READ = 5000;

/** The deprecation warnings that the project's own code causes, each place once. */
export function deprecationsIn(lines: readonly string[], reading: Reading): Failure[] {
  const warnings = reading.languages.flatMap((language) =>
    (language.readWarnings?.(lines) ?? [])
      .filter(({ frames }) => frames.at(-1)?.own)
      .slice(0, MOST_READ)
      .map((warning) => failureIn(language, warning, reading)),
  );
  // A path that looks like the user's may turn out to be outside the project.
  const own = warnings.filter(({ frames }) => frames.at(-1)?.own);
  return [
    ...new Map(own.map((failure) => [`${failure.fingerprint} ${failure.file}:${failure.line}`, failure])).values(),
  ];
}
