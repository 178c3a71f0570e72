import type { Verdict } from "@reflexion/core";
import {
  filesWith,
  type Proposer,
  type Proposing,
  type Siblings,
  type Situation,
  type Source,
  type Step,
} from "@reflexion/core";
import { allowance } from "./allowance.ts";
import { type Offer, offersFor } from "./prune.ts";
import { reportOf } from "./report.ts";
import { advance } from "./search.ts";
import type { Move, Search, Trial } from "./trial.ts";

export interface Means {
  /** In order of preference. */
  sources: readonly Source[];
  siblings?: Siblings;
}

export interface Replayer {
  propose: Proposer<Situation>;
  /** What stood in its way so far, in a sentence: a limit, or a cure that it was not allowed to make. */
  obstacle(): string | undefined;
}

/** A proposer that needs no model, for one run. It offers step after step for as long as the check bears them out. */
export function replay(means: Means): Replayer {
  const records = {
    allowance: allowance(),
    executed: new Set<string>(),
    exhausted: new Set<string>(),
    objections: new Set<string>(),
  };
  return {
    propose: ({ files, verdict, ...terms }) =>
      offerSteps({ files, verdict }, { ...means, ...records, ...terms, tried: [] }),
    obstacle() {
      const limit = records.allowance.limitMet();
      const [objection] = records.objections;
      if (limit) return `The search stopped at its limit of ${limit}.`;
      return objection && `A known cure was not tried: ${objection}`;
    },
  };
}

async function* offerSteps(start: Trial, given: Search): Proposing {
  const kept: Move[] = [];
  let standing: Trial | undefined = start;
  let { files } = start;
  while (standing?.verdict.kind === "failed") {
    const search = { ...given, gone: [...given.gone, ...kept.flatMap(({ gone }) => gone)] };
    const reached: Trial | undefined = yield* advance(standing, search);
    const offers: Offer[] = reached ? yield* offersFor(reached, search) : [];
    standing = undefined;
    for (const { changes, moves } of offers) {
      const verdict: Verdict | undefined = yield { kind: "steps", changes, steps: moves.map(stepOf) };
      standing = verdict && { files: filesWith(start.files, changes), verdict };
      if (!standing) break;
      kept.push(...moves);
      files = standing.files;
    }
  }
  for (const event of reportOf(kept, given.tried, files.workspace)) yield { kind: "news", event };
}

function stepOf({ edit, failure, changes, gone }: Move): Step {
  return { ...edit.origin, failure, files: Object.keys(changes).sort(), gone: [...new Set(gone)] };
}
