import type { Missing } from "@reflexion/core";

/** One way of saying that something does not exist. The pattern's groups are `name` and, if it is said, `holder`. */
export type Wording = [kind: Missing["kind"], pattern: RegExp];

/** The first wording that fits the message's first line decides. */
export function missingBy(wordings: readonly Wording[], message: string): Missing | undefined {
  const [line = ""] = message.slice(0, 500).split("\n", 1);
  for (const [kind, pattern] of wordings) {
    const { name, holder } = pattern.exec(line)?.groups ?? {};
    if (name) return holder ? { kind, name, holder } : { kind, name };
  }
  return undefined;
}
