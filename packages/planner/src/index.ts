export { findFocus } from "./focus.ts";
export { plan } from "./plan.ts";
export { writeTests } from "./write-tests.ts";
