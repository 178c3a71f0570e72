import type { Category, Failure } from "@reflexion/core";
import { failureOf } from "./failures.ts";
import { overfittingIn, readCurve } from "./training-curve.ts";

const LOSS_IS_NAN = /(?<![a-z])loss['"]?(?: is|\s*[:=])?\s*(?:tensor\()?-?(?:nan|inf)\b/i;
const MENTIONS_LEAKAGE = /\bleakage\b|\b(?:data|target|label) leak\b/i;
const REPORTS = /\b(?:detected|found|warning|error|possible|potential|suspected|likely)\b|leakage: /i;
const DENIES = /\b(?:no|not|without|checking|avoid|prevent|passed)\b|[:=] *(?:none|false|ok|0(?:\.0+)?%?)(?:$|\s)/i;
/** Source that a trace echoes, and the names of tests, report nothing. */
const IS_ECHO = /^\s{2}|^[>E#] |^(?:not )?ok \d|^\s*[✔✓✖×]/;

/** What a training run's output gives away, although nothing was raised. */
export function readFindings(lines: readonly string[]): Failure[] {
  return [...divergence(lines), ...overfitting(lines), ...leakage(lines)];
}

function divergence(lines: readonly string[]): Failure[] {
  const line = lines.find((text) => LOSS_IS_NAN.test(text) && !IS_ECHO.test(text));
  const suggestion =
    "Lower the learning rate, clip gradients, and check the inputs for NaN and for logarithms of zero.";
  return line ? [finding("arithmetic", "NaNLoss", `The loss is not a finite number.\n${line}`, line, suggestion)] : [];
}

function overfitting(lines: readonly string[]): Failure[] {
  const turn = overfittingIn(readCurve(lines));
  // A run that stops early has already applied the remedy.
  if (!turn || lines.some((line) => /early stopping|restoring model weights/i.test(line))) return [];
  const { best, last, curve } = turn;
  const message =
    "The validation loss rises while the training loss falls. " +
    `It went from ${best.validation} to ${last.validation}, and the training loss from ${best.training} to ${last.training}.`;
  const lowest = `the validation loss was lowest at reading ${curve.indexOf(best) + 1} of ${curve.length}`;
  const suggestion = `Use early stopping (${lowest}), or add dropout or weight decay.`;
  return [finding("overfitting", "Overfitting", message, curve.map(({ text }) => text).join("\n"), suggestion)];
}

function leakage(lines: readonly string[]): Failure[] {
  const line = lines.find(
    (text) => MENTIONS_LEAKAGE.test(text) && REPORTS.test(text) && !DENIES.test(text) && !IS_ECHO.test(text),
  );
  return line ? [finding("data_leakage", "DataLeakage", line, line)] : [];
}

function finding(category: Category, type: string, message: string, output: string, suggestion?: string): Failure {
  return failureOf(
    { type, message, frames: [], test: null, output },
    { category, identity: "wording", suggestion },
    null,
  );
}
