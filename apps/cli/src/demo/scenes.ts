import { commandLine, headline, type RunResult } from "@reflexion/core";
import { renderCheck } from "../check/render.ts";
import { colouredDiff, counted, duration, indented } from "../terminal/format.ts";
import type { Style } from "../terminal/style.ts";
import type { DemoResult, Scene } from "./demo.ts";

const CAPTIONS: Record<Scene["kind"], string> = {
  upgraded: "An upgrade: this was written for Python 3.9. With no lesson and no model, the installed library is asked.",
  failed: "A fix that travels: a script fails, and the vault knows nothing of it.",
  edited: "You fix it by hand.",
  passed: "It passes, so the change becomes a lesson.",
  recalled: "The tests of another project fail the same way.",
  replayed: "The fix is made again there, and checked, with no model.",
};

export function renderScene(scene: Scene, style: Style): string {
  return `${style.bold(CAPTIONS[scene.kind])}\n\n${indented(linesOf(scene, style).join("\n"), 3)}\n\n`;
}

export function closingWords(result: DemoResult, style: Style): string {
  const { reason, hint } = stumbleOf(result);
  if (!result.passed) return `The demo did not finish. ${reason} ${hint ?? "See: reflexion doctor"}`;
  const skipped = result.upgrade ? "" : "With Python 3.10 or later, the demo also mends an upgrade.\n";
  const next = style.cyan("reflexion fix -- npm test");
  return `${skipped}These projects and the vault are temporary. In a project of your own:\n\n   ${next}`;
}

/** The run that kept the demo from passing, if any did. */
export function stumbleOf({ upgrade, replay }: DemoResult): RunResult {
  return upgrade && upgrade.outcome !== "solved" ? upgrade : replay;
}

function linesOf(scene: Scene, style: Style): string[] {
  const typed = (verb: string, command: string[]) =>
    `${style.dim(`${scene.project} $`)} reflexion ${verb} -- ${commandLine(command)}`;
  switch (scene.kind) {
    case "edited":
      return [changedLines(scene.diff, style)];
    case "upgraded": {
      const { steps, diff } = scene.result;
      const story = steps.flatMap(({ failure, reason }) => [style.red(failure ? headline(failure) : ""), reason]);
      return [typed("fix", scene.command), ...story, changedLines(diff, style), outcomeOf(scene.result, style)];
    }
    case "replayed":
      return [typed("fix", scene.command), changedLines(scene.result.diff, style), outcomeOf(scene.result, style)];
    case "failed":
      return [typed("check", scene.command), style.red(scene.result.failure ? headline(scene.result.failure) : "")];
    case "passed":
    case "recalled": {
      const printed = scene.result.passed ? [scene.result.output?.trim() ?? ""] : [];
      // The lesson's diff is still on the screen.
      const matches = scene.result.matches.map((match) => ({ ...match, diff: "" }));
      const report = renderCheck({ ...scene.result, matches }, scene.command, style);
      return [typed("check", scene.command), ...printed, report.trim()];
    }
  }
}

function changedLines(diff: string, style: Style): string {
  const lines = diff.split("\n").filter((line) => /^[-+]/.test(line) && !line.startsWith("--- "));
  return colouredDiff(lines.join("\n"), style).replaceAll("+++ b/", "");
}

function outcomeOf({ outcome, modelCalls, durationMs }: RunResult, style: Style): string {
  const paint = outcome === "solved" ? style.green : style.red;
  return `${paint(outcome)} in ${duration(durationMs)}, with ${counted(modelCalls, "model call")}`;
}
