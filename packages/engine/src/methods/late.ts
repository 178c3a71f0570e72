import type { Context } from "../context.ts";

/** An operation as a method that loads its code when it is first called, so a command pays only for what it uses. */
export function late<Module, Args extends unknown[], Result>(
  context: Context,
  load: () => Promise<Module>,
  pick: (module: Module) => (context: Context, ...args: Args) => Result | Promise<Result>,
) {
  return async (...args: Args): Promise<Result> => pick(await load())(context, ...args);
}
