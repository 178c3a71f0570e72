import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { CheckOptions } from "../check/check.ts";
export type { DemoOptions, DemoResult, Scene } from "../check/demo.ts";
export type { CheckResult } from "../check/result.ts";

export function checkingMethods(context: Context) {
  const checking = () => import("../check/check.ts");
  const showing = () => import("../check/demo.ts");
  return {
    check: late(context, checking, (module) => module.check),
    demo: late(context, showing, (module) => module.demo),
  };
}
