export { type Reading, readFailures as diagnoseText, readFailures } from "./failures.ts";
export { FINGERPRINT_VERSION } from "./fingerprint.ts";
export { guardOf } from "./guard.ts";
export { type Expectation, judge } from "./judge.ts";
export { locator } from "./locate.ts";
export { progressOf } from "./progress.ts";
