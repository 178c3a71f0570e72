import type { Failure, Rewrite, Workspace } from "@reflexion/core";

/** The rewrite that a confirmed fix teaches, if any. `after` may hold other changes too: only this failure's are learned. */
export async function learnRewrite(
  failure: Failure,
  before: Workspace,
  after: Workspace,
): Promise<Rewrite | undefined> {
  const { rewriter } = await import("@reflexion/rewrite");
  return rewriter.learn(failure, before, after);
}
