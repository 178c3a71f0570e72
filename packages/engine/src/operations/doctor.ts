import type { Host } from "@reflexion/core";
import { hostWith } from "@reflexion/executor";
import { isDefaultDownloaded, parseSpec, providerFor, variablesOf } from "@reflexion/model";
import { projectFolders, variablesFor } from "@reflexion/settings";
import { describeTeams, type RoleSummary } from "@reflexion/settings/describe-teams";
import type { Context } from "../context.ts";
import { vaultFile, vaultOf } from "../memory/vault.ts";
import { examine, type Finding, limited, ok, type State } from "./finding.ts";
import { machineFindings } from "./machine-findings.ts";

/** What works on this machine. It sends no request and downloads nothing. */
export async function doctor(context: Context): Promise<{ version: 1; findings: Finding[] }> {
  const host = hostWith(context.env);
  const findings = await Promise.all([
    examine("vault", () => vault(context)),
    examine("settings", () => settings(context)),
    examine("model", () => models(context, host)),
    examine("local model", () => localModel(context)),
    machineFindings(context, host),
  ]);
  return { version: 1, findings: findings.flat() };
}

function vault(context: Context): State {
  const { total } = vaultOf(context).lessons.list({ limit: 0, offset: 0 });
  return ok(`${vaultFile(context)}, lessons: ${total}`);
}

function settings(context: Context): State {
  const ignored: string[] = [];
  const { teams } = describeTeams({ ...context, warn: (message) => ignored.push(message) });
  if (ignored.length > 0) return limited(ignored.join(" "), "Set it in the environment, or in your own config.json.");
  return ok(`the team is ${teams.find(({ isDefault }) => isDefault)?.name}`);
}

function models(context: Context, host: Host): State {
  const { teams } = describeTeams({ ...context, warn: () => {} });
  const roles = teams.find(({ isDefault }) => isDefault)?.roles.filter(({ model }) => model !== "none") ?? [];
  if (roles.length === 0)
    return limited("none, so failures are only diagnosed", "Set GROQ_API_KEY, or use --model local.");
  return ok([...new Set(roles.map((role) => describeModel(role, context, host)))].join("; "));
}

/** With the source of each setting that bears on it. It throws if the provider lacks one. */
function describeModel({ model, source }: RoleSummary, context: Context, host: Host): string {
  const { home, cwd } = context;
  const { get } = variablesFor(context, projectFolders(cwd));
  const spec = parseSpec(model, source);
  providerFor(spec, { setting: get, home, cwd, host, timeoutSeconds: undefined });
  const sources = variablesOf(spec).flatMap((name) => (get(name) ? [`${name} from ${get(name)?.source}`] : []));
  return [`${model}, from ${source}`, ...sources].join("; ");
}

function localModel({ home }: Context): State {
  return ok(isDefaultDownloaded(home) ? "downloaded" : "not downloaded; --model local fetches it on first use");
}
