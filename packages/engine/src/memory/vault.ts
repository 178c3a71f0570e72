import { join } from "node:path";
import { fingerprints } from "@reflexion/evaluator/pasted";
import { packageFile } from "@reflexion/files";
import { openVault, type Vault } from "@reflexion/vault";
import type { Context } from "../context.ts";

export function vaultOf(context: Context): Vault {
  const { lockWaitMs } = context;
  context.vault ??= openVault(vaultFile(context), { fingerprints, lockWaitMs, starters: startersFile(context) });
  return context.vault;
}

export function vaultFile({ home }: Context): string {
  return join(home, "vault.db");
}

function startersFile({ env }: Context): string | undefined {
  const isOff = /^(?:off|0|false|no)$/i.test(env.REFLEXION_STARTERS ?? "");
  return isOff ? undefined : packageFile("vault", "starters.jsonl");
}
