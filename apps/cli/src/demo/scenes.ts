import { commandLine, headline, type RunResult } from "@reflexion/core";
import { renderCheck } from "../check/render.ts";
import { colouredDiff, counted, duration, indented } from "../terminal/format.ts";
import type { Style } from "../terminal/style.ts";
import type { DemoResult, Scene } from "./demo.ts";

const CAPTIONS: Record<Scene["kind"], string> = {
  failed: "1. A script fails, and the vault is empty.",
  edited: "2. You fix it by hand.",
  passed: "3. It passes, so the change becomes a lesson.",
  recalled: "4. The tests of another project fail the same way.",
  replayed: "5. The fix is made again there, and checked, with no model.",
};

export function renderScene(scene: Scene, style: Style): string {
  return `${style.bold(CAPTIONS[scene.kind])}\n\n${indented(linesOf(scene, style).join("\n"), 3)}\n\n`;
}

export function closingWords({ passed, replay }: DemoResult, style: Style): string {
  if (!passed) return `The demo did not finish. ${replay.reason} ${replay.hint ?? "See: reflexion doctor"}`;
  return `Both projects and the vault are temporary. In a project of your own:\n\n   ${style.cyan("reflexion check -- npm test")}`;
}

function linesOf(scene: Scene, style: Style): string[] {
  const typed = (verb: string, command: string[]) =>
    `${style.dim(`${scene.project} $`)} reflexion ${verb} -- ${commandLine(command)}`;
  switch (scene.kind) {
    case "edited":
      return [changedLines(scene.diff, style)];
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
