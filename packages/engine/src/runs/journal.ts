import {
  asProblem,
  type EventOf,
  errorMessage,
  failuresOf,
  initialState,
  type RunEvent,
  type RunState,
  reduce,
  resultOf,
  standingVerdict,
  type TimedEvent,
} from "@reflexion/core";
import { thisProcess } from "@reflexion/executor";
import type { Redactor } from "@reflexion/redact";
import type { Vault } from "@reflexion/vault";

/** The one consumer of a run's events: it reduces, redacts, stores and then publishes each. */
export interface Journal {
  state(): RunState;
  record(event: RunEvent): void;
  /** False once the vault has failed, after which nothing more is asked of it. */
  isStoring(): boolean;
}

interface Outlets {
  vault: Vault;
  redactor: Redactor;
  /** Keeps failures and diagnoses for later runs to recall. Absent with `--no-vault`. */
  remember?: (event: RunEvent, state: RunState) => void;
  publish?: (event: TimedEvent) => void;
}

export function startJournal(started: EventOf<"started">, outlets: Outlets): Journal {
  const state = initialState({ ...started, at: Date.now() });
  outlets.vault.runs.begin(outlets.redactor.hideIn(state), thisProcess());
  return journalFrom(state, started, outlets);
}

export function continueJournal(state: RunState, resumed: EventOf<"resumed">, outlets: Outlets): Journal {
  outlets.vault.runs.reopen(state.id, thisProcess());
  return journalFrom(state, resumed, outlets);
}

function journalFrom(earlier: RunState, first: RunEvent, { vault, redactor, remember, publish }: Outlets): Journal {
  let state = earlier;
  let isStoring = true;

  function store(event: TimedEvent): void {
    vault.runs.record(event, state);
    remember?.(event, state);
    if (event.type === "applied") vault.failures.markRun(state.id, "fixed", failuresOf(standingVerdict(state)));
    if (event.type === "finished") vault.runs.finish(resultOf(state));
  }

  function record(event: RunEvent): void {
    const timed = { ...event, at: Date.now() };
    state = reduce(state, timed);
    const safe = redactor.hideIn(timed);
    try {
      if (isStoring && event.type !== "progress") store(safe);
    } catch (error) {
      // The work in hand is worth more than its record, so a full disk does not end the run here.
      isStoring = false;
      const cause = errorMessage(asProblem(error) ?? error);
      publish?.({ type: "warning", message: `The rest of this run is not recorded. ${cause}`, at: timed.at });
    }
    publish?.(safe);
  }

  record(first);
  return { state: () => state, record, isStoring: () => isStoring };
}
