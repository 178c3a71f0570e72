import type { Context } from "../context.ts";

export function checkingMethods(_context: Context) {
  return {};
}
