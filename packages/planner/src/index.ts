export { dispute } from "./dispute.ts";
export { type Example, examplesIn } from "./examples.ts";
export { findFocus } from "./focus/focus.ts";
export type { Prose } from "./focus/mentions.ts";
export { fitsWhole } from "./focus/size.ts";
export { describeSwallowed, swallowedIn } from "./focus/spectrum.ts";
export { plan } from "./plan.ts";
export { describeInputs } from "./samples.ts";
export { writeAssertions } from "./write-tests.ts";
