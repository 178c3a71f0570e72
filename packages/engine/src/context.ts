import type { Environment } from "@reflexion/core";
import type { Vault } from "@reflexion/vault";

/** What every operation is given. */
export interface Context {
  readonly home: string;
  readonly cwd: string;
  readonly env: Environment;
  warn(message: string): void;
  /** Set by `vaultOf` on first use. */
  vault?: Vault;
}
