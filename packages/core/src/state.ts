import type { Candidate } from "./candidate.ts";
import type { EventOf, TimedEvent, Tokens } from "./events.ts";
import type { Isolation } from "./execution.ts";
import type { Diagnosis, Failure } from "./failure.ts";
import type { JobSummary } from "./job.ts";
import type { Recollection } from "./lesson.ts";
import { failuresOf, type Verdict } from "./verdict.ts";

export interface Attempt {
  readonly candidate: Candidate;
  readonly verdict: Verdict;
  readonly improved: boolean;
  /** The reflector's guess that this attempt acted on. */
  readonly diagnosis: Diagnosis | null;
  /** The verdict on the files that it set out from; null for a first draft. */
  readonly before: Verdict | null;
}

/** All that is known about a run: the reduction of its events. */
export interface RunState {
  readonly id: string;
  readonly job: JobSummary;
  readonly isolation: Isolation;
  readonly startedAt: number;
  readonly updatedAt: number;
  readonly baseline: Verdict | null;
  readonly plan: string | null;
  /** The reflector's latest guess, until an attempt has acted on it. */
  readonly diagnosis: Diagnosis | null;
  /** By fingerprint. */
  readonly recollections: Readonly<Record<string, Recollection>>;
  readonly attempts: readonly Attempt[];
  /** Null while no attempt has done better than the starting files. */
  readonly best: Attempt | null;
  /** Unusable replies since the last usable one. */
  readonly refusals: readonly EventOf<"refused">[];
  readonly repeats: number;
  readonly restarts: number;
  /** Attempts that improved nothing, since the last that did or the last restart. */
  readonly fruitless: number;
  /** Whether the next reply sets out from the starting files, with no earlier code in view. */
  readonly fresh: boolean;
  readonly modelCalls: number;
  readonly tokens: Tokens;
  /** Null once any call had an unknown price. */
  readonly costUsd: number | null;
  readonly learned: readonly string[];
  readonly applied: boolean;
  readonly ending: EventOf<"finished"> | null;
}

export function initialState(started: EventOf<"started"> & { at: number }): RunState {
  return {
    id: started.id,
    job: started.job,
    isolation: started.isolation,
    startedAt: started.at,
    updatedAt: started.at,
    baseline: null,
    plan: null,
    diagnosis: null,
    recollections: {},
    attempts: [],
    best: null,
    refusals: [],
    repeats: 0,
    restarts: 0,
    fruitless: 0,
    fresh: true,
    modelCalls: 0,
    tokens: { input: 0, output: 0 },
    costUsd: 0,
    learned: [],
    applied: false,
    ending: null,
  };
}

export function reduce(state: RunState, event: TimedEvent): RunState {
  // A later `runs apply` adds to the journal, but not to the time that the run took.
  const updatedAt = state.ending ? state.updatedAt : event.at;
  return { ...state, ...changeBy(event, state), updatedAt };
}

/** The state that a whole journal leads to. */
export function stateOf(journal: readonly TimedEvent[]): RunState {
  const [first, ...rest] = journal;
  if (first?.type !== "started") throw new Error("A journal begins with its `started` event.");
  return rest.reduce(reduce, initialState(first));
}

/** The verdict that the next repair has to beat. */
export function standingVerdict(state: RunState): Verdict | null {
  return state.best?.verdict ?? state.baseline;
}

/** The failures of the files that the next reply sets out from. */
export function openFailures(state: RunState): Failure[] {
  return failuresOf(state.fresh ? state.baseline : standingVerdict(state));
}

function changeBy(event: TimedEvent, state: RunState): Partial<RunState> {
  switch (event.type) {
    case "checked":
      return { baseline: event.verdict };
    case "recalled": {
      const recollection = { matches: event.matches, tried: event.tried };
      return { recollections: { ...state.recollections, [event.fingerprint]: recollection } };
    }
    case "planned":
      return { plan: event.plan };
    case "diagnosed":
      return { diagnosis: event.diagnosis };
    case "model-called":
      return afterCall(state, event);
    case "refused":
      return { refusals: [...state.refusals, event] };
    case "repeated":
      return { repeats: state.repeats + 1, refusals: [], fresh: false };
    case "restarted":
      return { restarts: state.restarts + 1, fresh: true, fruitless: 0, plan: null, diagnosis: null };
    case "attempted":
      return afterAttempt(state, event);
    case "learned":
      return { learned: [...state.learned, ...event.lessonIds] };
    case "applied":
      return { applied: true };
    case "undone":
      return { applied: false };
    case "finished":
      return { ending: event };
    case "started":
    case "working":
    case "progress":
    case "waiting":
    case "warning":
    case "replayed":
    case "tests-written":
      return {};
  }
}

function afterCall(state: RunState, call: EventOf<"model-called">): Partial<RunState> {
  return {
    modelCalls: state.modelCalls + 1,
    tokens: { input: state.tokens.input + call.tokens.input, output: state.tokens.output + call.tokens.output },
    costUsd: state.costUsd === null || call.costUsd === null ? null : state.costUsd + call.costUsd,
  };
}

function afterAttempt(
  state: RunState,
  { candidate, verdict, improved, kept }: EventOf<"attempted">,
): Partial<RunState> {
  const before = state.fresh ? state.baseline : standingVerdict(state);
  const attempt = { candidate, verdict, improved, diagnosis: state.diagnosis, before };
  return {
    attempts: [...state.attempts, attempt],
    best: kept ? attempt : state.best,
    fruitless: improved ? 0 : state.fruitless + 1,
    diagnosis: null,
    refusals: [],
    fresh: false,
  };
}
