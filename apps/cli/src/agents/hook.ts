import { hook } from "@reflexion/agents/hook";

/** Whatever happens it exits with 0, and prints an answer or nothing. */
export async function runHook(agent: string): Promise<void> {
  const answer = await hook(agent, process.stdin, process.env);
  // Work that ran late may still be going on, and the agent waits for the exit.
  if (answer === "") process.exit(0);
  process.stdout.on("error", () => {}).write(answer, () => process.exit(0));
}
