import type { Category, Classification, Identity, PrintedError } from "@reflexion/core";

/** Recognises an error by its type and message alone, never by the source that a trace echoes. */
export interface Rule {
  type?: RegExp;
  message?: RegExp;
  /** Where the same words have another cause in another setting, such as a browser. */
  when?(error: PrintedError): boolean;
  category: Category;
  identity: Identity;
  /** Here and in `gist`, `$1` stands for the first group of `message`, and so on. */
  suggestion?: string;
  gist?: string;
  kind?: string;
  isAnywhere?: boolean;
}

/** The first rule that fits decides. */
export function classifyBy(rules: readonly Rule[], error: PrintedError): Classification {
  for (const { type, message, when, suggestion, gist, ...fixed } of rules) {
    if (type && !type.test(error.type)) continue;
    const groups = message ? message.exec(error.message) : [];
    if (!groups || when?.(error) === false) continue;
    const fill = (template?: string) => template?.replace(/\$(\d)/g, (_, group) => groups[Number(group)] ?? "");
    return {
      ...fixed,
      suggestion: fill(suggestion),
      gist: fill(gist),
      isKnownWording: Boolean(message),
    };
  }
  return { category: "unknown", identity: error.message ? "wording" : "symptom" };
}

/** Matches in a message's first line before any quotation, so that echoed data never decides a category. */
export function saying({ source }: RegExp): RegExp {
  return new RegExp(`^(?!assert )[^'"\\n]*?(?:${source})`, "i");
}

/** Whether the innermost frame is a library's. */
export function isInLibrary({ frames }: PrintedError): boolean {
  return frames.at(-1)?.own === false;
}
