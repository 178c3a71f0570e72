import type { Context } from "../context.ts";

export function teamMethods(_context: Context) {
  return {};
}
