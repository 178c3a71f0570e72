import { isDeepStrictEqual } from "node:util";
import { covers } from "@reflexion/languages";
import type { Context } from "../context.ts";
import type { Observation } from "./observe.ts";
import { pendingIn } from "./pending.ts";
import type { CheckResult } from "./result.ts";

export { observe } from "./observe.ts";

/** The vault's part in a check. A pass that ends no failure never opens it. */
export async function remember(context: Context, seen: Observation): Promise<Partial<CheckResult>> {
  if (seen.verdict.kind !== "passed") {
    const { noteFailure } = await import("./failed.ts");
    return noteFailure(context, seen);
  }
  const { invocation, root } = seen;
  const ended = pendingIn(context, root).find(
    (failed) => isDeepStrictEqual(failed.variables, invocation.variables) && covers(invocation, failed, root),
  );
  if (ended.length === 0) return {};
  const { learnFromPass } = await import("./passed.ts");
  return learnFromPass(context, seen, ended, seen.verdict);
}
