import { expect, test } from "vitest";
import { reportOf, wilson } from "./report.ts";

const trial = (strategy, id, status, more = {}) => ({
  ...{ strategy, id, status, claimed: status === "passed", replayed: false, rounds: [] },
  ...{ modelCalls: 1, tokens: { input: 10, output: 5 }, durationMs: 1, lessons: "", ...more },
});

// The expected bounds are those of Wilson's formula at z = 1.96.
test.for([
  [0, 10, 0, 0.2775],
  [5, 10, 0.2366, 0.7634],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])("%i of %i lies between %f and %f", ([passed, total, low, high]) => {
  expect(wilson({ passed, total })).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test("a provider's fault and an unfit case are not scored, and a claim that the exam denies is a false pass", () => {
  const trials = [
    trial("reflexion", "a", "passed"),
    trial("reflexion", "b", "failed", { claimed: true }),
    trial("reflexion", "c", "provider-fault"),
    trial("reflexion", "d", "unfit"),
  ];
  const [row] = reportOf({}, ["reflexion"], trials).strategies;
  expect(row).toMatchObject({ passed: 1, total: 2, falsePasses: 1, providerFaults: 1, unfit: 1, tokens: 30 });
});

test("two strategies are compared only on the cases that both were scored on", () => {
  const outcomes = {
    a: ["failed", "passed"],
    b: ["passed", "failed"],
    c: ["provider-fault", "passed"],
    d: ["failed", "passed"],
  };
  const trials = Object.entries(outcomes).flatMap(([id, [once, looped]]) => [
    trial("resample", id, once),
    trial("reflexion", id, looped),
  ]);
  const { pairs } = reportOf({}, ["resample", "reflexion"], trials);
  expect(pairs).toEqual([{ strategy: "reflexion", against: "resample", wins: 2, losses: 1 }]);
});
