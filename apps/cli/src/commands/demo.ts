import type { Command } from "commander";
import { withJson } from "../arguments.ts";
import type { DemoResult, Scene } from "../demo/demo.ts";
import { closingWords, renderScene, stumbleOf } from "../demo/scenes.ts";
import { EXIT_CODES } from "../errors.ts";
import { interruption } from "../session.ts";
import { print, printJson } from "../terminal/streams.ts";
import { onStdout } from "../terminal/style.ts";
import { showDashboard } from "./dashboard.ts";

interface DemoFlags {
  json?: boolean;
  dashboard?: boolean;
  open: boolean;
}

export function addDemoCommand(program: Command): void {
  const demo = program
    .command("demo")
    .description("see an upgrade mended, and a fix learned and replayed, in temporary projects with no key")
    .option("--dashboard", "then open the demo's vault in the dashboard")
    .option("--no-open", "with --dashboard, print the address and start no browser");
  withJson(demo).action(runDemo);
}

async function runDemo({ json, dashboard, open }: DemoFlags): Promise<void> {
  const signal = interruption();
  const onScene = json ? undefined : (scene: Scene) => print(renderScene(scene, onStdout));
  async function afterwards(result: DemoResult, home: string): Promise<void> {
    process.exitCode = result.passed ? 0 : EXIT_CODES[stumbleOf(result).outcome];
    if (json) printJson(result);
    else print(closingWords(result, onStdout));
    if (dashboard && !signal.aborted) await showDashboard({ home, open, json });
  }
  try {
    const { demo } = await import("../demo/demo.ts");
    await demo({ signal, onScene, afterwards });
  } catch (error) {
    if (!signal.aborted) throw error;
    process.exitCode = EXIT_CODES.cancelled;
  }
}
