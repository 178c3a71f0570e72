import type { EventOf, TimedEvent, Usage } from "./events.ts";
import { type Attempt, type RunState, startingVerdict } from "./state.ts";

const NO_USAGE: Usage = { modelCalls: 0, tokens: { input: 0, output: 0 }, costUsd: 0 };

/** What a new coder, or a person's new advice, does not inherit. */
const CLEAN_SLATE = { refusals: [], repeats: 0, fruitless: 0 } as const;

export function reduce(state: RunState, event: TimedEvent): RunState {
  // A later `runs apply` adds to the journal, but not to the time that the run took.
  const isWorking = state.ending === null && event.type !== "resumed";
  const durationMs = state.durationMs + (isWorking ? event.at - state.updatedAt : 0);
  return { ...state, ...changeBy(event, state), updatedAt: event.at, durationMs };
}

/** The state that a whole journal leads to. */
export function stateOf(journal: readonly TimedEvent[]): RunState {
  const [first, ...rest] = journal;
  if (first?.type !== "started") throw new Error("A journal begins with its `started` event.");
  return rest.reduce(reduce, initialState(first));
}

export function initialState({ id, job, isolation, at }: EventOf<"started"> & { at: number }): RunState {
  return {
    id,
    job,
    isolation,
    startedAt: at,
    updatedAt: at,
    durationMs: 0,
    ...NO_USAGE,
    usage: {},
    baseline: null,
    tests: null,
    disputes: [],
    recollections: {},
    plan: null,
    facts: null,
    diagnosis: null,
    attempts: [],
    best: null,
    replayed: null,
    elsewhere: [],
    isStale: false,
    ...CLEAN_SLATE,
    restarts: 0,
    fresh: true,
    escalated: false,
    learned: [],
    applied: false,
    ending: null,
  };
}

function changeBy(event: TimedEvent, state: RunState): Partial<RunState> {
  switch (event.type) {
    case "checked":
      return { baseline: event.verdict };
    case "tests-written":
      return { tests: event };
    case "disputed":
      return { disputes: [...state.disputes, event], isStale: state.isStale || event.dropped };
    case "recalled": {
      const recollection = { matches: event.matches, tried: event.tried };
      return { recollections: { ...state.recollections, [event.fingerprint]: recollection } };
    }
    case "replayed":
      return event.helped ? { elsewhere: [...state.elsewhere, ...event.elsewhere] } : {};
    case "planned":
      return { plan: event.plan };
    case "inspected":
      return { facts: event.facts };
    case "diagnosed":
      return { diagnosis: event.diagnosis };
    case "model-called": {
      const usage = { ...state.usage, [event.role]: withCall(state.usage[event.role] ?? NO_USAGE, event) };
      return { ...withCall(state, event), usage };
    }
    case "refused":
      return { refusals: [...state.refusals, event] };
    case "repeated":
      return { repeats: state.repeats + 1, refusals: [], fresh: false };
    case "restarted":
      return { restarts: state.restarts + 1, fresh: true, fruitless: 0, plan: null, facts: null, diagnosis: null };
    case "escalated":
      return { ...CLEAN_SLATE, escalated: true };
    case "attempted":
      return afterAttempt(state, event);
    case "resumed": {
      const job = { ...state.job, budget: event.budget, hint: event.hint };
      return { ...CLEAN_SLATE, job, baseline: null, isStale: state.best !== null, escalated: false, ending: null };
    }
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
    case "reviewed":
      return {};
  }
}

function withCall({ modelCalls, tokens, costUsd }: Usage, call: EventOf<"model-called">): Usage {
  return {
    modelCalls: modelCalls + 1,
    tokens: { input: tokens.input + call.tokens.input, output: tokens.output + call.tokens.output },
    costUsd: costUsd === null || call.costUsd === null ? null : costUsd + call.costUsd,
  };
}

function afterAttempt(
  state: RunState,
  { candidate, verdict, improved, kept }: EventOf<"attempted">,
): Partial<RunState> {
  const earlier = state.attempts.find((attempt) => attempt.candidate.id === candidate.id);
  const attempt: Attempt = earlier
    ? { ...earlier, verdict }
    : { candidate, verdict, improved, diagnosis: state.diagnosis, before: startingVerdict(state) };
  const common = {
    attempts: [...state.attempts.filter((other) => other !== earlier), attempt],
    best: kept ? attempt : state.best,
    isStale: false,
    facts: null,
    diagnosis: null,
  };
  if (earlier) return common;
  // A replay is no try of the coder's, so it leaves the coder's record as it is.
  if (candidate.source === "replay") return { ...common, replayed: kept && state.fresh ? attempt : state.replayed };
  return { ...common, fruitless: improved ? 0 : state.fruitless + 1, refusals: [], fresh: false };
}
