import type { Events, Run } from "../loop/run.ts";

/** Tries the recalled lessons' rewrites on the open failures, with no model. */
export async function* replay(_run: Run): Events {
  yield* [];
}
