import type { Finding, Reflexion } from "@reflexion/engine";
import type { Command } from "commander";
import { withJson } from "../arguments.ts";
import { EXIT_CODES } from "../errors.ts";
import { answer } from "../session.ts";
import { onStdout as style } from "../terminal/style.ts";

export function addDoctorCommand(program: Command): void {
  const doctor = program.command("doctor").description("what works on this machine, and how to mend what does not");
  withJson(doctor).action(async (flags) => {
    const { findings } = await answer(flags, examine, renderFindings);
    if (findings.some(({ status }) => status === "broken")) process.exitCode = EXIT_CODES.blocked;
  });
}

async function examine(reflexion: Reflexion) {
  const [report, { connections }] = await Promise.all([reflexion.doctor(), import("@reflexion/agents/connect")]);
  return { ...report, findings: [...report.findings, ...connections(reflexion.context)] };
}

function renderFindings({ findings }: { findings: Finding[] }): string {
  const marks = { ok: style.green("✓"), limited: style.yellow("!"), broken: style.red("✗") };
  const width = Math.max(...findings.map(({ name }) => name.length));
  const lines = findings.flatMap(({ name, status, detail, hint }) => [
    `${marks[status]} ${style.bold(name.padEnd(width))}  ${detail}`,
    ...(hint ? [`  ${" ".repeat(width)}  ${style.dim(hint)}`] : []),
  ]);
  return lines.join("\n");
}
