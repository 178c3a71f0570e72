import type { Adviser } from "@reflexion/core";

/** Either tool checks both languages, so the error says which to ask, and not the file. */
export const advise: Adviser = async (failure, consultation) => {
  if (failure.type === "ESLint") return (await import("./eslint-advice.ts")).advise(failure, consultation);
  if (/^TS\d+$/.test(failure.type)) return (await import("../typescript/advice.ts")).advise(failure, consultation);
  return [];
};
