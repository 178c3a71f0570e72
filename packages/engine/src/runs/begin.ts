import { randomBytes } from "node:crypto";
import type { RunState } from "@reflexion/core";
import { type Budget, modelAttempts } from "@reflexion/core";
import { candidatesIn, hostWith, identifyProject, projectRoot, runStore } from "@reflexion/executor";
import { redactorFor } from "@reflexion/redact";
import { follower } from "@reflexion/reflector";
import { variablesFor } from "@reflexion/settings";
import type { Context } from "../context.ts";
import { isolate } from "../isolation/isolate.ts";
import type { JobRequest } from "../jobs/job.ts";
import type { SolveSettings } from "../jobs/options.ts";
import { memoryFor } from "../memory/memory.ts";
import { vaultOf } from "../memory/vault.ts";
import { providersFor } from "../team/providers.ts";
import { teamOf } from "../team/team.ts";
import { continueJournal, startJournal } from "./journal.ts";
import { type Order, saveOrder } from "./order.ts";

interface Beginning {
  order: Order;
  request: JobRequest;
  settings: SolveSettings;
  earlier: RunState | undefined;
}

const DEFAULT_ATTEMPTS = { run: { attempts: 4 }, fix: { attempts: 30, patience: 4 } };

/** Wires a run together and opens its journal. Until then, a Problem leaves no trace. */
export async function begin(context: Context, { order, request, settings, earlier }: Beginning) {
  const host = hostWith(context.env);
  const root = await projectRoot(request.directory, host);
  const variables = variablesFor(context, [request.directory, root]);
  const providers = await providersFor(settings, variables, context, host);
  const [project, isolated] = await Promise.all([identifyProject(root, host), isolate(context, settings, variables)]);
  const { sandbox, obstacle } = isolated;
  const redactor = redactorFor([...variables.everything, isolated.granted]);

  const id = earlier?.id ?? settings.runId ?? randomBytes(5).toString("hex");
  const site = { command: request.command ?? undefined, directory: request.directory, env: context.env };
  const memory = settings.vault ? memoryFor(context, { project, site, redactor, runId: id }) : undefined;
  const outlets = {
    vault: vaultOf(context),
    redactor,
    remember: memory && follower(memory),
    publish: settings.onEvent,
  };
  const budget = budgetOf(request, settings, earlier);
  const hint = settings.hint ?? null;
  const job = { kind: request.kind, goal: request.goal, command: request.command, hint, project, budget };
  saveOrder(context, id, order);
  const journal = earlier
    ? continueJournal({ ...earlier, job }, { type: "resumed", budget, hint }, outlets)
    : startJournal({ type: "started", id, job, isolation: sandbox.isolation }, outlets);
  for (const message of [...variables.ignored, ...isolated.warnings]) journal.record({ type: "warning", message });

  const wiring = { ...journal, redactor, signal: settings.signal ?? new AbortController().signal };
  return {
    journal,
    providers,
    obstacle,
    tools: { ...wiring, context, project, host, sandbox, team: teamOf(providers, wiring) },
    memory,
    acceptsGuesses: settings.acceptGuesses,
    usesFeedback: !settings.resample,
    candidates: candidatesIn(runStore(context.home, id)),
  };
}

/** A run that is resumed gets its attempts on top of those that it has made. */
function budgetOf({ kind }: JobRequest, settings: SolveSettings, earlier: RunState | undefined): Budget {
  const allowed = settings.attempts ? { attempts: settings.attempts } : DEFAULT_ATTEMPTS[kind];
  const attempts = allowed.attempts + (earlier ? modelAttempts(earlier) : 0);
  return { ...allowed, attempts, tokens: settings.maxTokens ?? null, costUsd: settings.maxCost ?? null };
}
