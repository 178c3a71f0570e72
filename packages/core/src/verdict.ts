import * as z from "zod";
import { Failure } from "./failure.ts";
import type { Tally } from "./step.ts";

/** What a pass rests on, strongest first. */
export const Evidence = z.enum(["tests", "output", "schema", "generated-tests", "exit-code"]);
export type Evidence = z.infer<typeof Evidence>;

/** The test runner's own counts. A test file that failed to load counts as neither passed nor failed. */
export const TestCounts = z.object({
  passed: z.number(),
  failed: z.number(),
  skipped: z.number(),
  unloaded: z.number(),
  /** Test files that exited cleanly without reporting a test: plain assertions, or an early exit. */
  scripts: z.number(),
  /** Errors that a compiler reported. */
  errors: z.number().optional(),
  /** The scripts, as the runner printed them. */
  scriptFiles: z.array(z.string()).optional(),
  /** The runner named its failures but not every pass, as `go test` does without -v, or its output was cut. */
  partial: z.boolean().optional(),
});
export type TestCounts = z.infer<typeof TestCounts>;

/** What a passing run's output gives away, such as overfitting. These are warnings. */
const Findings = z.array(Failure).optional();

const observed = { counts: TestCounts.nullable(), stdout: z.string(), durationMs: z.number() };

export const Verdict = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("passed"), evidence: Evidence, findings: Findings, ...observed }),
  z.object({
    kind: z.literal("failed"),
    failures: z.tuple([Failure], Failure),
    /** Only the tests that had failed were run. The counts take the others to pass still. */
    narrowed: z.boolean().optional(),
    ...observed,
  }),
  z.object({ kind: z.literal("blocked"), reason: z.string(), hint: z.string(), failure: Failure.nullable() }),
]);
export type Verdict = z.infer<typeof Verdict>;

export type FailedVerdict = Extract<Verdict, { kind: "failed" }>;

export function failuresOf(verdict: Verdict | null | undefined): Failure[] {
  if (verdict?.kind === "failed") return verdict.failures;
  return verdict?.kind === "blocked" && verdict.failure ? [verdict.failure] : [];
}

export type PassedVerdict = Extract<Verdict, { kind: "passed" }>;

export function countsOf(verdict: Verdict | null | undefined): TestCounts | null {
  return verdict && verdict.kind !== "blocked" ? verdict.counts : null;
}

/** Null where no runner counted. A test file that does not load is one failure. */
export function tallyOf(verdict: Verdict | null | undefined): Tally | null {
  const { passed = 0, failed = 0, unloaded = 0 } = countsOf(verdict) ?? {};
  return passed + failed + unloaded > 0 ? { passed, failed: failed + unloaded } : null;
}

/** The first failure of each fingerprint, in order. */
export function distinctFailures(failures: readonly Failure[]): Failure[] {
  const seen = new Set<string>();
  return failures.filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint));
}
