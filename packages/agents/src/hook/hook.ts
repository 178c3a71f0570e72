// This runs after each of an agent's shell commands, and most are no check. Nothing heavy is loaded for those.

import { resolve } from "node:path";
import type { Environment } from "@reflexion/core";
import { defaultHome } from "@reflexion/engine/home";
import { isAgent } from "../names.ts";
import { ranIn } from "./events.ts";
import { log, noteFired } from "./journal.ts";
import { lineOf } from "./line.ts";

const DEADLINE_SECONDS = 8;
const LARGEST_EVENT = 64 * 2 ** 20;

/** The answer to one of an agent's events, or "" for none. It never rejects, and gives up on work that runs late. */
export async function hook(
  agent: string,
  input: AsyncIterable<Buffer>,
  env: Environment,
  seconds = DEADLINE_SECONDS,
): Promise<string> {
  const home = resolve(defaultHome(env));
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`Gave up after ${seconds} s.`)), seconds * 1000);
  });
  try {
    return await Promise.race([answerTo(agent, input, home, env), late]);
  } catch (error) {
    log(home, agent, error instanceof Error ? error.message : String(error));
    return "";
  } finally {
    clearTimeout(timer);
  }
}

async function answerTo(agent: string, input: AsyncIterable<Buffer>, home: string, env: Environment): Promise<string> {
  if (!isAgent(agent)) throw new Error("Unknown agent.");
  noteFired(home, agent);
  const ran = ranIn(agent, await textOf(input));
  const line = ran && lineOf(ran);
  if (!line) return "";

  const { overhear } = await import("./overhear.ts");
  const additionalContext = await overhear(ran, line, { home, env, onWarning: (text) => log(home, agent, text) });
  if (!additionalContext) return "";
  return `${JSON.stringify({ hookSpecificOutput: { hookEventName: ran.event, additionalContext } })}\n`;
}

async function textOf(input: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  // All of it is read, so that the agent's write does not fail.
  for await (const chunk of input) {
    size += chunk.length;
    if (size <= LARGEST_EVENT) chunks.push(chunk);
  }
  if (size > LARGEST_EVENT) throw new Error("The event is too large.");
  return Buffer.concat(chunks).toString();
}
