import { join, resolve } from "node:path";
import { loadRecord, writeWhole } from "@reflexion/files";
import { configurationFor, withConfiguration } from "@reflexion/settings";
import * as z from "zod";
import type { Context } from "../context.ts";
import { fixRequest } from "../jobs/fix.ts";
import { Fix } from "../jobs/fix-options.ts";
import type { JobRequest } from "../jobs/job.ts";
import type { SolveSettings } from "../jobs/options.ts";
import { programRequest } from "../jobs/program.ts";
import { Run } from "../jobs/program-options.ts";
import { parseOptions } from "../parse-options.ts";

/** What the user asked for, as they gave it. It is kept in the run's private folder, so the run can be resumed. */
const Order = z.object({ kind: z.enum(["run", "fix"]), cwd: z.string(), options: z.record(z.string(), z.unknown()) });
export type Order = z.infer<typeof Order>;

export async function readOrder(
  context: Context,
  { kind, cwd, options }: Order,
): Promise<{ request: JobRequest; settings: SolveSettings }> {
  const directory = resolve(cwd, typeof options.directory === "string" ? options.directory : ".");
  const configured = withConfiguration(options, configurationFor(context, directory));
  if (kind === "fix") {
    const settings = parseOptions(Fix, configured);
    return { request: fixRequest(settings, cwd), settings };
  }
  const settings = parseOptions(Run, configured);
  return { request: await programRequest(settings, cwd), settings };
}

export function saveOrder(context: Context, runId: string, order: Order): void {
  const { signal, onEvent, runId: _, ...options } = order.options;
  writeWhole(orderFile(context, runId), JSON.stringify({ ...order, options }), { flush: false });
}

export function loadOrder(context: Context, runId: string): Order | undefined {
  return loadRecord(orderFile(context, runId), Order);
}

function orderFile({ home }: Context, runId: string): string {
  return join(home, "runs", runId, "order.json");
}
