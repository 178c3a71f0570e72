import type { RoleSummary, TeamList, TeamSummary } from "@reflexion/engine";
import type { Command } from "commander";
import { withJson } from "../arguments.ts";
import { answer } from "../session.ts";
import { onStdout as style } from "../terminal/style.ts";

export function addTeamsCommand(program: Command): void {
  const teams = program
    .command("teams")
    .description("the teams, and the model that each role would use")
    .option("--model <spec>", "as they would be with this model");
  withJson(teams).action(async (flags: { json?: boolean; model?: string }) => {
    await answer(flags, (reflexion) => reflexion.describeTeams(flags), renderTeams);
  });
}

function renderTeams({ teams }: TeamList): string {
  const roles = teams.flatMap((team) => team.roles);
  const width = Math.max(...roles.map(({ model }) => model.length));
  const advice = roles.every(({ model }) => model === "none")
    ? "There is no model yet: set GROQ_API_KEY, or run with --model local."
    : "Choose one with --team NAME. Prices are for a million tokens.";
  return [...teams.map((team) => renderTeam(team, width)), style.dim(advice)].join("\n\n");
}

function renderTeam(team: TeamSummary, width: number): string {
  const about = [team.description, team.file && `From ${team.file}`].filter(Boolean).join(" ");
  const heading = `${style.bold(team.name)}${team.isDefault ? style.green(" (default)") : ""}  ${about}`;
  const line = (label: string, text: string) => `  ${label.padEnd(10)}  ${text}`.trimEnd();
  return [
    heading,
    ...team.roles.map((role) => line(role.role, `${role.model.padEnd(width)}  ${style.dim(notesOn(role, team))}`)),
    ...Object.entries(team.prompts).map(([name, file]) => line("prompt", `${name}: ${file}`)),
  ].join("\n");
}

function notesOn({ role, model, source, temperature, price }: RoleSummary, { drafts }: TeamSummary): string {
  if (model === "none") return "";
  if (model.startsWith("agent:")) return `runs with your own rights; from ${source}`;
  const notes = [
    role === "coder" && drafts > 1 && `${drafts} drafts`,
    temperature !== null && `temperature ${temperature}`,
    priceText(price),
    `from ${source}`,
  ];
  return notes.filter(Boolean).join("; ");
}

function priceText(price: RoleSummary["price"]): string {
  if (!price) return "price unknown";
  const dollars = (amount: number) => `$${String(amount).replace(/\.\d$/, "$&0")}`;
  return price.input + price.output === 0 ? "free" : `${dollars(price.input)} in, ${dollars(price.output)} out`;
}
