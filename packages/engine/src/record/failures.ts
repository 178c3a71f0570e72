import { type Diagnosis, failuresOf, type RunEvent, type RunState } from "@reflexion/core";
import type { Redactor } from "@reflexion/redact";
import type { Vault } from "@reflexion/vault";

/** Keeps the vault's failures and diagnoses in step with a run. `event` is redacted, and `state` already includes it. */
export function noteFailures(event: RunEvent, state: RunState, vault: Vault, redactor: Redactor): void {
  if (event.type === "checked" || event.type === "attempted") {
    const sighting = { runId: state.id, projectId: state.job.project.id };
    for (const failure of failuresOf(event.verdict)) vault.failures.record(failure, sighting);
  }
  if (event.type === "diagnosed") vault.failures.diagnose(state.id, event.fingerprint, event.diagnosis, null);
  if (event.type === "attempted") {
    const attempt = state.attempts.at(-1);
    const [tackled] = failuresOf(attempt?.before);
    const codersOwn: Diagnosis = { source: "model", cause: event.candidate.cause, strategy: "" };
    const diagnosis = redactor.hideIn(attempt?.diagnosis ?? codersOwn);
    if (tackled && diagnosis.cause + diagnosis.strategy !== "") {
      vault.failures.diagnose(state.id, tackled.fingerprint, diagnosis, event.improved);
    }
  }
}
