import type { Edit, Failure, Reservations, Source } from "@reflexion/core";
import { originOf } from "./cure.ts";

/** "Use `pattern` instead" does not say that `pattern` has lost its anchor. Where more is known, it is only a guess. */
export function withReservations(source: Source, reservations: Reservations | undefined): Source {
  if (!reservations) return source;
  return async function* (failure, files) {
    for await (const edit of source(failure, files)) {
      const { kind, reason, gone } = edit.origin;
      const advice = kind === "migration" ? adviceAgainst(edit, failure, reservations) : undefined;
      if (!advice) yield edit;
      else yield { ...edit, ...originOf({ kind: "guess", reason: `${reason} A starter says more: ${advice}` }, gone) };
    }
  };
}

/** One edit may mend a whole import, of which only the first name has failed. */
function adviceAgainst({ origin: { gone } }: Edit, failure: Failure, { on, onName }: Reservations): string | undefined {
  return on(failure) ?? (gone.length > 1 ? gone.map(onName).find(Boolean) : undefined);
}
