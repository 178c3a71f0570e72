export { dispute } from "./dispute.ts";
export { type Example, examplesIn } from "./examples.ts";
export { findFocus } from "./focus.ts";
export { plan } from "./plan.ts";
export { describeInputs } from "./samples.ts";
export { writeAssertions } from "./write-tests.ts";
