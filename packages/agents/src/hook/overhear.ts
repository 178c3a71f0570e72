import { homedir, tmpdir } from "node:os";
import { commandLine, type Failure, type Recollection } from "@reflexion/core";
import { type OpenOptions, open, type Reflexion } from "@reflexion/engine";
import { observe, remember } from "@reflexion/engine/remember";
import { hostWith, projectRoot } from "@reflexion/executor";
import { isWithin, realPath } from "@reflexion/files";
import { briefOn } from "./brief.ts";
import type { Ran } from "./events.ts";
import type { Line } from "./line.ts";
import { isBelieved, outcomeOf } from "./outcome.ts";
import { directoryOf, variablesOf } from "./place.ts";
import type { Step } from "./steps.ts";

type Known = Partial<Recollection & { failure: Failure | null }>;

/** Long enough for another hook's write, and no more. */
const LOCK_WAIT_MS = 400;

/** Does for a command that an agent ran what `check` does for one of its own. Gives what the agent should be told. */
export async function overhear(ran: Ran, line: Line, options: Omit<OpenOptions, "cwd">): Promise<string | undefined> {
  const directory = directoryOf(line.check, ran);
  if (!directory) return undefined;
  const reflexion = await open({ ...options, cwd: directory, lockWaitMs: LOCK_WAIT_MS });
  try {
    const { failure, matches = [], tried = [] } = await knownOf(ran, line, reflexion);
    return failure ? briefOn(failure, { matches, tried }) : undefined;
  } finally {
    await reflexion.close();
  }
}

async function knownOf(ran: Ran, line: Line, { context, recall }: Reflexion): Promise<Known> {
  const outcome = outcomeOf(line, ran.output);
  if (!outcome) return {};
  const root = await projectRoot(context.cwd, hostWith(context.env));
  // These hold everything, and no snapshot is taken of them.
  if ([homedir(), tmpdir(), "/tmp"].some((folder) => isWithin(realPath(folder), root))) {
    const known = outcome === "passed" ? undefined : await recall(ran.output);
    return known?.failure && isBelieved(known.failure, outcome) ? known : {};
  }

  // Files written since the start are the command's own output, unless the line itself made edits.
  const durationMs = line.hasEdits ? 0 : (ran.durationMs ?? 0);
  const startedAt = durationMs > 0 ? performance.timeOrigin - durationMs : Date.now();
  const ending = { kind: "exited", code: outcome === "passed" ? 0 : line.exitCode || 1 } as const;
  const watched = { ending, output: ran.output, startedAt, durationMs, wasInterrupted: false };
  const finished = { directory: context.cwd, watched, variables: variablesOf(line.check), isCut: line.isCut };

  let known: Known = {};
  for (const command of commandsIn(line, outcome === "passed")) {
    const seen = await observe(context, { ...finished, command });
    known = await remember(context, { ...seen, failures: seen.failures.filter((each) => isBelieved(each, outcome)) });
  }
  return known;
}

/** Of several checks in a line any may be the one that failed, so a failure is the whole line's. */
function commandsIn({ checks, check }: Line, hasPassed: boolean): string[][] {
  const wordsOf = ({ words, input }: Step) => [...words, ...input.flatMap((text) => ["<", text])];
  if (checks.length === 1) return [wordsOf(check)];
  const whole = [checks.map((step) => commandLine(wordsOf(step))).join(" && ")];
  if (!hasPassed) return [whole];
  const isAllOrNothing = checks.every(({ joiner, filters }, index) => !filters.length && (!index || joiner === "&&"));
  return isAllOrNothing ? [whole, wordsOf(check)] : [wordsOf(check)];
}
