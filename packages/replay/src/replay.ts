import {
  type Changes,
  filesWith,
  type Proposer,
  type Proposing,
  type Siblings,
  type Situation,
  type Source,
  type Step,
  type Sweep,
  type Verdict,
  type Workspace,
} from "@reflexion/core";
import { accountOf, type Standing } from "./account.ts";
import { allowance } from "./allowance.ts";
import { type Offer, offersFor } from "./prune.ts";
import { reportOf } from "./report.ts";
import { advance } from "./search.ts";
import { atEverySite, type Permission } from "./sites.ts";
import type { Move, Search, Trial } from "./trial.ts";

export interface Means {
  /** In order of preference. */
  sources: readonly Source[];
  siblings?: Siblings;
  signal?: AbortSignal;
}

export interface Replayer {
  propose: Proposer<Situation>;
  /** Makes another proposer's migration at its other sites. */
  spread(sweep: Sweep, workspace: Workspace, permission: Permission): Promise<Changes>;
  /** Why it could do no more, for a run that has no model. */
  account(standing: Standing): { reason: string; hint: string };
}

/** A proposer that needs no model, for one run. It offers step after step for as long as the check bears them out. */
export function replay(means: Means): Replayer {
  const records = {
    allowance: allowance(),
    executed: new Set<string>(),
    exhausted: new Set<string>(),
    missed: new Map(),
    triedFor: new Map(),
    objections: new Map(),
  };
  return {
    propose: ({ files, verdict, ...terms }) =>
      offerSteps({ files, verdict }, { ...means, ...records, ...terms, tried: [] }),
    async spread(sweep, workspace, permission) {
      const sweeping = atEverySite(sweep, workspace, permission, means.signal);
      let next = await sweeping.next();
      while (!next.done) next = await sweeping.next();
      return next.value;
    },
    account: (standing) => accountOf(standing, records),
  };
}

async function* offerSteps(start: Trial, given: Search): Proposing {
  const kept: Move[] = [];
  let standing: Trial | undefined = start;
  let { files } = start;
  while (standing?.verdict.kind === "failed") {
    const search = { ...given, gone: [...given.gone, ...kept.flatMap(({ gone }) => gone)] };
    yield {
      kind: "news",
      event: { type: "working", role: "executor", activity: "looking for a cure that needs no model" },
    };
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
  for (const event of await reportOf(kept, given, files.workspace)) yield { kind: "news", event };
}

function stepOf({ edit, failure, changes, gone }: Move): Step {
  return { ...edit.origin, failure, files: Object.keys(changes).sort(), gone: [...new Set(gone)] };
}
