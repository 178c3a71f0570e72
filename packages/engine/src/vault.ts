import { join } from "node:path";
import { FINGERPRINT_VERSION } from "@reflexion/evaluator";
import { openVault, type Vault } from "@reflexion/vault";
import type { Context } from "./context.ts";

export function vaultOf(context: Context): Vault {
  context.vault ??= openVault(vaultFile(context), FINGERPRINT_VERSION);
  return context.vault;
}

export function vaultFile({ home }: Context): string {
  return join(home, "vault.db");
}
