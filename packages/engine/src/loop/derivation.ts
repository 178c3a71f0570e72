import type { Derivation } from "@reflexion/core";
import type { Memory } from "@reflexion/reflector";
import type { Context } from "../context.ts";
import type { Job } from "../jobs/job.ts";

/** Undefined where nothing can be asked, or with `REFLEXION_DERIVE=off`. A check that passes never pays for loading it. */
export function derivationOf({ workshop }: Job, { env }: Context, memory?: Memory): Derivation | undefined {
  if (!workshop || /^(?:off|0|false|no)$/i.test(env.REFLEXION_DERIVE ?? "")) return undefined;
  let loading: Promise<Derivation> | undefined;
  const loaded = () => {
    loading ??= import("@reflexion/derive").then(({ derive }) => derive(workshop, memory?.reservations));
    return loading;
  };
  return {
    sources: [
      async function* (failure, files) {
        for (const source of (await loaded()).sources) yield* source(failure, files);
      },
    ],
    siblings: async (...move) => (await loaded()).siblings(...move),
    explain: async (...failing) => (await loaded()).explain(...failing),
  };
}
