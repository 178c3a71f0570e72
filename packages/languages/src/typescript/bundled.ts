import type { PrintedError } from "@reflexion/core";
import { isTypeError, readWebpackErrors } from "../javascript/webpack.ts";

/** `next build` leaves out the code, by which an error is known. The commonest have it in their words. */
const CODES: Record<string, RegExp> = {
  TS2304: /^Cannot find name '[^']+'\.$/,
  TS2305: /^Module '.+' has no exported member/,
  TS2307: /^Cannot find module /,
  TS2322: /^Type '.+' is not assignable to type /,
  TS2344: /^Type '.+' does not satisfy the constraint /,
  TS2345: /^Argument of type '.+' is not assignable /,
  TS2353: /^Object literal may only specify known properties/,
  TS2551: /^Property '.+' does not exist on type .* Did you mean/,
  TS2339: /^Property '.+' does not exist on type /,
  TS2552: /^Cannot find name '[^']+'\. Did you mean/,
  TS2554: /^Expected [\d-]+ arguments/,
  TS2741: /^Property '.+' is missing in type /,
  TS2769: /^No overload matches this call/,
  TS2786: /cannot be used as a JSX component/,
  TS6133: /is declared but its value is never read/,
  TS7006: /^Parameter '.+' implicitly has /,
  TS7016: /^Could not find a declaration file/,
  TS7031: /^Binding element '.+' implicitly has /,
  TS18046: /^'.+' is of type 'unknown'/,
  TS18047: /^'.+' is possibly 'null'\./,
  TS18048: /^'.+' is possibly 'undefined'/,
};

/** The compiler's errors as a bundler passes them on. */
export function readBundledErrors(lines: readonly string[]): PrintedError[] {
  return readWebpackErrors(lines)
    .filter(isTypeError)
    .map((error) => (error.type.startsWith("TS") ? error : { ...error, type: codeOf(error.message) }));
}

export function codeOf(message: string): string {
  const [first = ""] = message.split("\n", 1);
  return Object.entries(CODES).find(([, words]) => words.test(first))?.[0] ?? "TS";
}
