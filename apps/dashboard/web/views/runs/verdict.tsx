import type { Failure, Verdict } from "@reflexion/core";
import { Folded, Output } from "../../code/output.tsx";
import { counted } from "../../format.ts";
import type { Tone } from "../../parts/badge.tsx";
import { FailureTitle, placeOf } from "../../parts/failure.tsx";
import { Prose } from "../../parts/prose.tsx";

const MOST_FAILURES = 20;

export function scoreOf(verdict: Verdict): string {
  if (verdict.kind === "blocked") return "could not be run";
  const { passed = 0, failed: failing = 0, unloaded = 0 } = verdict.counts ?? {};
  // As in a result, a test file that does not load is one failure.
  const failed = failing + unloaded;
  if (verdict.kind === "passed") return passed > 0 ? `${counted(passed, "test")} passed` : "the check passed";
  return failed > 0 ? `${passed} of ${counted(passed + failed, "test")} passed` : "the check failed";
}

export function toneOfVerdict({ kind }: Verdict): Tone {
  return ({ passed: "good", failed: "bad", blocked: "odd" } as const)[kind];
}

/** The first failure, or a passing run's first warning, with the output behind it. */
export function VerdictDetail({ verdict }: { verdict: Verdict }) {
  const failures = reportedBy(verdict);
  const [first, ...others] = failures;
  const reports = failures.slice(0, MOST_FAILURES).map(({ output }) => output.trimEnd());
  const stdout = verdict.kind === "blocked" ? "" : verdict.stdout;
  return (
    <>
      {verdict.kind === "blocked" && <Prose text={`${verdict.reason} ${verdict.hint}`} />}
      {first && (
        <p className="failure-line">
          <FailureTitle failure={first} />{" "}
          <span className="muted">
            {placeOf(first)} {others.length > 0 && `and ${others.length} more`}
          </span>
        </p>
      )}
      {(first || stdout.trim()) && (
        <div className="folds">
          {first && (
            <Folded label="Test output">
              <Output text={reports.join("\n\n")} />
            </Folded>
          )}
          {stdout.trim() && (
            <Folded label="Standard output">
              <Output text={stdout} />
            </Folded>
          )}
        </div>
      )}
    </>
  );
}

function reportedBy(verdict: Verdict): Failure[] {
  if (verdict.kind === "blocked") return verdict.failure ? [verdict.failure] : [];
  return verdict.kind === "failed" ? verdict.failures : (verdict.findings ?? []);
}
