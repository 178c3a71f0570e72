export { type Redactor, redactorFor } from "./redactor.ts";

export { homeHider, scrubbed } from "./scrub.ts";
