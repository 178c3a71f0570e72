import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import { type OpenOptions, open } from "@reflexion/engine";
import { accessFor } from "./access.ts";
import { createApp } from "./app.ts";
import { type RunPolicy, runQueue } from "./run-queue.ts";

export interface DashboardOptions extends OpenOptions {
  /** 0 takes any free port. By default it is the usual one, or a free one if that is taken. */
  port?: number;
  /** The address to listen on. The default is loopback. */
  host?: string;
  /** Further names that clients may call this server by. */
  allowHosts?: readonly string[];
  /** Without this, no request can execute anything. */
  runs?: RunPolicy;
}

export interface Dashboard {
  /** With the token in its fragment. */
  url: string;
  /** Leads to `url`, once. Other users can read a browser's command line, so a browser is given this instead. */
  launchUrl: string;
  /** Cancels the runs that it started, and lets them clean up. */
  close(): Promise<void>;
}

const USUAL_PORT = 7335;
const LAST_ANSWERS_MS = 500;

/** Serves the web page and the HTTP API of one home. */
export async function serveDashboard(options: DashboardOptions): Promise<Dashboard> {
  const { host = "127.0.0.1", allowHosts = [], env, onWarning: warn = () => {} } = options;
  const access = accessFor(host, allowHosts, env);
  const reflexion = await open(options);
  const queue = options.runs && runQueue(reflexion, options.runs);
  const app = createApp({ reflexion, access, queue, warn });
  // The adapter would otherwise replace the global Request and Response, which the model providers use too.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  try {
    // A vault that cannot be opened is better reported now than on every page.
    await reflexion.listRuns({ limit: 0, offset: 0 });
    await listen(server, host, options.port);
  } catch (error) {
    await reflexion.close();
    throw error;
  }
  if (!access.isLoopback) warn(`Other machines can reach ${host}, and plain HTTP does not hide the token from them.`);

  const origin = `http://${access.ownName}:${(server.address() as AddressInfo).port}`;
  return {
    url: `${origin}/#token=${encodeURIComponent(access.token)}`,
    launchUrl: `${origin}/launch/${access.launchCode}`,
    async close() {
      await queue?.close();
      await stop(server);
      await reflexion.close();
    },
  };
}

async function listen(server: Server, host: string, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, host), "listening");
  } catch (error) {
    if (port === undefined && errorCode(error) === "EADDRINUSE") return listen(server, host, 0);
    throw listeningProblem(error, host, port ?? USUAL_PORT);
  }
}

function listeningProblem(error: unknown, host: string, port: number): Problem {
  const anotherPort = "Choose another with --port, or let the system choose with --port 0.";
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return new Problem("usage", "port-taken", `Port ${port} is already in use on ${host}.`, anotherPort);
    case "EACCES":
      return new Problem("usage", "port-forbidden", `You may not listen on port ${port}.`, anotherPort);
    default: {
      const hint = "Give --host one of this machine's addresses, such as 127.0.0.1.";
      return new Problem("usage", "bad-host", `Cannot listen on ${host} (${errorMessage(error)}).`, hint);
    }
  }
}

/** Those who waited for a run still get its last answer, but no open connection holds up the exit. */
async function stop(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), LAST_ANSWERS_MS);
  await once(server.close(), "close");
  clearTimeout(deadline);
}
