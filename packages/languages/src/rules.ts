import type { Category, Classification, Identity, PrintedError } from "@reflexion/core";

/** Recognises an error by its type and message alone, never by the source that a trace echoes. */
export interface Rule {
  type?: RegExp;
  message?: RegExp;
  category: Category;
  identity: Identity;
  /** `$1` stands for the first group of `message`, and so on. */
  suggestion?: string;
}

/** The first rule that fits decides. */
export function classifyBy(rules: readonly Rule[], error: PrintedError): Classification {
  for (const { type, message, category, identity, suggestion } of rules) {
    if (type && !type.test(error.type)) continue;
    const groups = message ? message.exec(error.message) : [];
    if (!groups) continue;
    return { category, identity, suggestion: suggestion?.replace(/\$(\d)/g, (_, n) => groups[Number(n)] ?? "") };
  }
  return { category: "unknown", identity: "wording" };
}
