// What reading a log needs, apart from judging. The bundler loads all that an index reaches, and recall must start fast.

export { diagnoseText } from "./diagnose.ts";
export { failureOf, type Reading } from "./failures.ts";
export { FINGERPRINT_VERSION } from "./fingerprint.ts";
export { locator } from "./locate.ts";

export { reread } from "./reread.ts";
