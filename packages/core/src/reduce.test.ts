import { expect, test } from "vitest";
import { attemptsLeft, lastGain, lineageOf, startingPoint } from "./history.ts";
import { stateOf } from "./reduce.ts";
import { resultOf } from "./result.ts";

const counts = (passed) => ({ passed, failed: 3 - passed, skipped: 0, unloaded: 0, scripts: 0 });
const verdictOf = (passed) =>
  passed === 3
    ? { kind: "passed", evidence: "tests", counts: counts(3) }
    : { kind: "failed", failures: [{ fingerprint: `with ${passed}` }], counts: counts(passed) };

/** An attempt by `source` after which `passed` of three tests pass. */
function attempt(id, parent, passed, { source = "model", gains = true, kept = gains } = {}) {
  const candidate = { id, source: source === "model" ? source : "replay", files: [id], steps: [{ source }] };
  return { type: "attempted", candidate, parent, verdict: verdictOf(passed), improved: gains, kept };
}

/** The state of a `fix` whose events come a second apart. */
function after(...events) {
  const job = { kind: "fix", budget: { attempts: 30, patience: 4 } };
  const opening = [
    { type: "started", id: "run", job },
    { type: "checked", verdict: verdictOf(0) },
  ];
  return stateOf([...opening, ...events].map((event, index) => ({ at: index * 1000, ...event })));
}

const finished = (outcome) => ({ type: "finished", outcome, reason: "", hint: null });
const resumed = { type: "resumed", budget: { attempts: 30, patience: 4 } };
const idsOf = (attempts) => attempts.map(({ candidate }) => candidate.id);

test("an attempt that was dropped is no part of the best one's history", () => {
  const state = after(attempt("a", null, 1), attempt("b", "a", 0, { gains: false }), attempt("c", "a", 2));
  expect(idsOf(lineageOf(state, state.best))).toEqual(["a", "c"]);
});

test("an edit that is kept without gaining is not yet a gain", () => {
  const state = after(attempt("a", null, 1), attempt("b", "a", 1, { gains: false, kept: true }));
  expect(idsOf([state.best, lastGain(state)])).toEqual(["b", "a"]);
});

test("a gain gives back the attempts that gained nothing", () => {
  const misses = ["a", "b", "c"].map((id) => attempt(id, null, 0, { gains: false }));
  expect(attemptsLeft(after(...misses))).toBe(1);
  expect(attemptsLeft(after(...misses, attempt("d", null, 1)))).toBe(4);
});

test("a restart builds on the attempt that it names", () => {
  const state = after(attempt("a", null, 1), attempt("b", "a", 2), { type: "restarted", from: "a" });
  expect(startingPoint(state).candidate.id).toBe("a");
});

test.for([
  [["lesson", "lesson"], "replay"],
  [["lesson", "library"], "derived"],
  [["toolchain", "lesson"], "derived"],
  [["model", "library"], "model"],
])("steps by %j are solved by %s", ([[first, second], solvedBy]) => {
  const steps = [attempt("a", null, 1, { source: first }), attempt("b", "a", 3, { source: second })];
  expect(resultOf(after(...steps, finished("solved")))).toMatchObject({ solvedBy, tests: { passed: 3, failed: 0 } });
});

test("a resumed run counts no attempt twice, and gives no credit to a model whose edit was dropped", () => {
  const first = [attempt("a", null, 1, { source: "lesson" }), attempt("b", "a", 0, { gains: false })];
  const recheck = [
    resumed,
    { type: "checked", verdict: verdictOf(0) },
    { type: "rechecked", candidateId: "a", verdict: verdictOf(1) },
  ];
  const state = after(
    ...first,
    finished("exhausted"),
    ...recheck,
    attempt("c", "a", 3, { source: "lesson" }),
    finished("solved"),
  );
  expect(resultOf(state)).toMatchObject({ attempts: 1, solvedBy: "replay", steps: [{}, {}] });
});

test("the time between a run's end and its resumption is not counted", () => {
  const state = after(finished("cancelled"), { ...resumed, at: 60_000 }, { ...finished("exhausted"), at: 61_000 });
  expect(state.durationMs).toBe(3000);
});

test("one call of unknown price makes the cost unknown, for the run and for that role alone", () => {
  const call = (role, costUsd) => ({ type: "model-called", role, tokens: { input: 10, output: 1 }, costUsd });
  const state = after(call("coder", 0.5), call("reflector", null), call("coder", 0.25));
  expect(state).toMatchObject({ costUsd: null, tokens: { input: 30 }, usage: { coder: { costUsd: 0.75 } } });
});
