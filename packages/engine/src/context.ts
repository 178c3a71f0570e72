import type { Environment, Provider } from "@reflexion/core";
import type { Vault } from "@reflexion/vault";

/** What every operation is given. */
export interface Context {
  readonly home: string;
  readonly cwd: string;
  readonly env: Environment;
  /** The default model of every run, lent by the caller, who also closes it. */
  readonly provider?: Provider;
  /** Lends one provider to every run with the same key, so that they share its rate limit. The lender closes them. */
  readonly pool?: (key: string, make: () => Provider | undefined) => Provider | undefined;
  /** The default model's spec, in place of the one that the settings would give. */
  readonly defaultSpec?: string;
  warn(message: string): void;
  /** Set by `vaultOf` on first use. */
  vault?: Vault;
}
