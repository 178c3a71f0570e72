import type { EventOf, TimedEvent, Usage } from "./events.ts";
import { attemptNamed, startingPoint } from "./history.ts";
import type { Attempt, RunState } from "./state.ts";
import type { Verdict } from "./verdict.ts";

const NO_USAGE: Usage = { modelCalls: 0, tokens: { input: 0, output: 0 }, costUsd: 0 };

/** What a new coder, or a person's new advice, does not inherit. */
const CLEAN_SLATE = { refusals: [], repeats: 0, fruitless: 0, lookRounds: {} } as const;

const AFTER_A_REPLY = { refusals: [], fresh: false, lookRounds: {} } as const;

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
    footing: null,
    holds: [],
    consultations: {},
    asked: [],
    barren: 0,
    elsewhere: [],
    isStale: false,
    ...CLEAN_SLATE,
    restarts: 0,
    fresh: true,
    escalated: false,
    learned: [],
    outputs: [],
    isSalvaged: false,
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
    case "derived":
      return { elsewhere: [...state.elsewhere, ...event.elsewhere] };
    case "consulted":
      return { consultations: { ...state.consultations, [event.fingerprint]: event.text } };
    case "looked":
      return afterLook(state, event);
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
    case "restarted": {
      const slate = { fresh: true, fruitless: 0, plan: null, facts: null, diagnosis: null };
      return { ...slate, restarts: state.restarts + 1, footing: event.from ?? null };
    }
    case "escalated":
      return { ...CLEAN_SLATE, escalated: true };
    case "attempted":
      return afterAttempt(state, event);
    case "rechecked":
      return withVerdict(state, event.candidateId, event.verdict);
    case "salvaged":
      return { best: attemptNamed(state, event.candidateId), footing: event.candidateId, isSalvaged: true };
    case "held":
      return { holds: event.reasons };
    case "resumed": {
      const job = { ...state.job, budget: event.budget, hint: event.hint };
      return {
        ...CLEAN_SLATE,
        job,
        barren: 0,
        isSalvaged: false,
        baseline: null,
        isStale: state.best !== null,
        escalated: false,
        ending: null,
      };
    }
    case "learned":
      return { learned: [...state.learned, ...event.lessonIds] };
    case "produced":
      return { outputs: event.files };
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

function afterLook({ asked, lookRounds }: RunState, { role, looks }: EventOf<"looked">): Partial<RunState> {
  const requests = looks.map(({ request }) => request);
  return {
    asked: [...asked.filter((request) => !requests.includes(request)), ...requests],
    lookRounds: { ...lookRounds, [role]: (lookRounds[role] ?? 0) + 1 },
  };
}

function afterAttempt(state: RunState, event: EventOf<"attempted">): Partial<RunState> {
  const { candidate, verdict, improved, kept, parent = startingPoint(state)?.candidate.id ?? null } = event;
  // Journals of vault format 1 record a recheck as an attempt.
  if (attemptNamed(state, candidate.id)) return withVerdict(state, candidate.id, verdict);

  const isCoders = candidate.source === "model";
  const attempt: Attempt = { candidate, verdict, improved, parent, diagnosis: isCoders ? state.diagnosis : null };
  const common = {
    attempts: [...state.attempts, attempt],
    best: kept ? attempt : state.best,
    facts: null,
    diagnosis: null,
  };
  if (improved)
    return { ...common, fruitless: 0, barren: 0, ...(isCoders ? AFTER_A_REPLY : { footing: candidate.id }) };
  if (!isCoders) return { ...common, footing: kept ? candidate.id : state.footing };
  return { ...common, ...AFTER_A_REPLY, fruitless: state.fruitless + 1, barren: state.barren + 1 };
}

function withVerdict(state: RunState, id: string, verdict: Verdict): Partial<RunState> {
  const updated = (attempt: Attempt) => (attempt.candidate.id === id ? { ...attempt, verdict } : attempt);
  // Edits that were built on a candidate are not needed once it turns out to pass.
  const best = verdict.kind === "passed" ? attemptNamed(state, id) : state.best;
  return { attempts: state.attempts.map(updated), best: best && updated(best), isStale: false };
}
