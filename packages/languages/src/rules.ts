import type { Category, Classification, Identity, PrintedError } from "@reflexion/core";

/** Recognises an error by its type and message alone, never by the source that a trace echoes. */
export interface Rule {
  type?: RegExp;
  message?: RegExp;
  category: Category;
  identity: Identity;
  /** Here and in `gist`, `$1` stands for the first group of `message`, and so on. */
  suggestion?: string;
  gist?: string;
  kind?: string;
}

/** The first rule that fits decides. */
export function classifyBy(rules: readonly Rule[], error: PrintedError): Classification {
  for (const { type, message, category, identity, suggestion, gist, kind } of rules) {
    if (type && !type.test(error.type)) continue;
    const groups = message ? message.exec(error.message) : [];
    if (!groups) continue;
    const fill = (template?: string) => template?.replace(/\$(\d)/g, (_, group) => groups[Number(group)] ?? "");
    return {
      category,
      identity,
      suggestion: fill(suggestion),
      gist: fill(gist),
      kind,
      isKnownWording: Boolean(message),
    };
  }
  return { category: "unknown", identity: error.message ? "wording" : "symptom" };
}

/** Matches in a message's first line before any quotation, so that echoed data never decides a category. */
export function saying({ source }: RegExp): RegExp {
  return new RegExp(`^(?!assert )[^'"\\n]*?(?:${source})`, "i");
}
