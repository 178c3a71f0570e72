export { languages } from "./all.ts";
export * from "./commands.ts";
export * from "./dependencies.ts";
export * from "./facts.ts";
export { argumentsOf, bodyOf, calleeOf, coreOf, matchesInComments } from "./nodes.ts";
export { isSlipOf } from "./packages.ts";
export * from "./probe-variables.ts";
export * from "./tracing.ts";
