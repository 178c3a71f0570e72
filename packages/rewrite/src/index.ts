export { addImport, removeImport, replaceImport } from "./edit/imports.ts";
export { learn } from "./learn/learn.ts";
export * from "./renaming.ts";
export { sameImport } from "./repeat/same-import.ts";
export { sameLines } from "./repeat/same-lines.ts";
export { type Replay, replays, roundsOfReplays } from "./replay/replays.ts";
export { sweep } from "./replay/sweep.ts";
export { type Pattern, RULES_VERSION, type Rule, type RuleOf, type Template } from "./rule.ts";
