import { type Clue, isWordIn, type Scene, type Withheld } from "./scene.ts";

const NO_ROUTE = [
  /Temporary failure in name resolution|Name or service not known|nodename nor servname/,
  /EAI_AGAIN|ENOTFOUND|ENETUNREACH|connect EPERM/,
  /network is unreachable|Could not resolve host|failed to lookup address|dial tcp: lookup/i,
];
/** What package tools say under the variables that tell them that they are offline. */
const TOLD_TO_STAY_OFFLINE = /GOPROXY=off|--offline was specified|ENOTCACHED|Network connectivity is disabled/;
const REFUSED = /ECONNREFUSED|Connection ?refused|Connect call failed|Failed to connect/i;
const PORT = /(?:localhost|127\.0\.0\.1|::1\]?)['"]?(?::|, ?| port )(\d{2,5})\b|\bport[= ](\d{2,5})\b/g;
/** A smaller number in a source file is seldom a port. */
const LOWEST_GUESSED_PORT = 1024;
const MOST_FILES_SEARCHED = 2000;

/** The network, or a server on this machine, which the sandbox's own loopback does not have. */
export function withheldNetwork(scene: Scene, clues: readonly Clue[]): Withheld[] {
  if (scene.sandbox.grants.network) return [];
  const said = clues.flatMap(({ message, report }) => [message, ...causesIn(report)]).join("\n");
  const flags = ["--network"];
  if (TOLD_TO_STAY_OFFLINE.test(said) && !scene.command.includes("--offline")) {
    return [{ reason: "The check has packages to download.", flags }];
  }
  if (scene.sandbox.isolation === "process") return [];
  if (NO_ROUTE.some((pattern) => pattern.test(said))) return [{ reason: "The check needs the network.", flags }];
  const port = REFUSED.test(said) ? portWanted(scene, said) : undefined;
  return port ? [{ reason: `The check needs the server on this machine's port ${port}.`, flags }] : [];
}

/** Libraries wrap a socket's error in their own, as `fetch failed` does. */
function causesIn(report: string): string[] {
  return report.split("\n").filter((line) => /\[cause\]|^\W*(?:E +)?[\w.]*(?:Error|error): /.test(line));
}

/** A refusal counts only if something does listen there. Otherwise it would have been refused anywhere. */
function portWanted({ workspace, sandbox, command, machine }: Scene, said: string): number | undefined {
  const listening = machine.listeningPorts();
  const named = [...said.matchAll(PORT)].map(([, afterHost, afterWord]) => Number(afterHost ?? afterWord));
  if (named.length > 0) return named.find((port) => listening.includes(port));
  // Python's own message names no address.
  const files = workspace.paths.slice(0, MOST_FILES_SEARCHED).map((path) => workspace.read(path) ?? "");
  const texts = [...command, ...Object.values(sandbox.grants.variables), ...files];
  const isMentioned = (port: number) => texts.some((text) => isWordIn(String(port), text ?? ""));
  return listening.find((port) => port >= LOWEST_GUESSED_PORT && isMentioned(port));
}
