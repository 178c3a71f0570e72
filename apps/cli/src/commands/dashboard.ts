import type { DashboardOptions } from "@reflexion/dashboard";
import type { SolveOptions } from "@reflexion/engine";
import { type Command, InvalidArgumentError } from "commander";
import { each, wholeNumber, withJson } from "../arguments.ts";
import { withIsolationFlags } from "../flags/isolation.ts";
import { withTeamFlags } from "../flags/team.ts";
import { interruption } from "../session.ts";
import { print, printJson, tell, warn } from "../terminal/streams.ts";
import { onStderr } from "../terminal/style.ts";

interface DashboardFlags extends SolveOptions {
  allowRuns?: boolean;
  jobs: number;
  backlog: number;
  port?: number;
  host?: string;
  allowHost?: string[];
  open: boolean;
  json?: boolean;
}

/** `open` is whether to open a browser. */
type Showing = Omit<DashboardOptions, "cwd" | "env"> & { open: boolean; json?: boolean };

export function addDashboardCommand(program: Command): void {
  const dashboard = program
    .command("dashboard")
    .description("browse the vault and watch runs in a web page, and serve the HTTP API")
    .option("--port <n>", "the port; 0 takes any free one (default: 7335, or a free one)", portNumber)
    .option("--no-open", "do not open a browser")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--allow-host <name>", "another name that clients may call this server by", each);
  withJson(dashboard)
    .optionsGroup("Runs over HTTP:")
    .option("--allow-runs", "let whoever has the token start runs, which execute code")
    .option("--jobs <n>", "how many run at once", wholeNumber(1), 2)
    .option("--backlog <n>", "how many more may wait", wholeNumber(0), 20);
  withIsolationFlags(withTeamFlags(dashboard)).action((flags: DashboardFlags) => {
    const { port, host, allowHost, open, json, allowRuns, jobs, backlog, ...options } = flags;
    const runs = allowRuns ? { jobs, backlog, options } : undefined;
    return showDashboard({ port, host, allowHosts: allowHost, open, json, runs });
  });
}

/** Prints the URL, and serves until the user interrupts. */
export async function showDashboard({ open, json, ...options }: Showing): Promise<void> {
  const { openInBrowser, serveDashboard } = await import("@reflexion/dashboard");
  const interrupted = new Promise((resolve) => interruption().addEventListener("abort", resolve));
  const dashboard = await serveDashboard({ ...options, cwd: process.cwd(), env: process.env, onWarning: warn });
  if (json) printJson({ version: 1, url: dashboard.url });
  else print(dashboard.url);
  if (options.runs) warn("Whoever has the token can run commands on this machine.");
  tell(onStderr.dim("The dashboard is running. Ctrl-C stops it."));
  if (open) await openInBrowser(dashboard.launchUrl);
  await interrupted;
  await dashboard.close();
}

function portNumber(text: string): number {
  const port = wholeNumber(0)(text);
  if (port > 65_535) throw new InvalidArgumentError("A port is at most 65535.");
  return port;
}
