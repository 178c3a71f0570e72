import type { Host, ModelRole, Provider } from "@reflexion/core";
import { parseSpec, providerFor } from "@reflexion/model";
import type { Context } from "../context.ts";
import { defaultModel } from "../settings/default-model.ts";
import type { Variables } from "../settings/variables.ts";
import type { TeamSettings } from "./options.ts";

/** A role that is absent has no model. */
export type Providers = Partial<Record<ModelRole, Provider>>;

const ROLES = ["planner", "coder", "reflector"] as const;

/** Roles that name the same model share one provider, so a local model is loaded once. */
export function providersFor(
  options: TeamSettings,
  variables: Variables,
  { home, cwd }: Context,
  host: Host,
): Providers {
  const modelContext = { setting: variables.get, home, cwd, host, timeoutSeconds: options.modelTimeout };
  const common = options.model ? { value: options.model, source: "--model" } : defaultModel(variables, home);
  const commonSpec = parseSpec(common.value, common.source);
  const specs = ROLES.map(
    (role) => [role, options[role] ? parseSpec(options[role], `--${role}`) : commonSpec] as const,
  );

  const bySpec = new Map<string, Provider | undefined>();
  const providers: Providers = {};
  for (const [role, spec] of specs) {
    if (!bySpec.has(spec.text)) bySpec.set(spec.text, providerFor(spec, modelContext));
    providers[role] = bySpec.get(spec.text);
  }
  return providers;
}

export async function closeProviders(providers: Providers): Promise<void> {
  await Promise.all([...new Set(Object.values(providers))].map((provider) => provider?.close()));
}
