import type { Provider } from "@reflexion/core";
import type { Surroundings } from "@reflexion/settings";
import type { Vault } from "@reflexion/vault";

/** What every operation is given. */
export interface Context extends Surroundings {
  /** Lends one provider to every run with the same key, so that they share its rate limit. The lender closes them. */
  readonly pool?: (key: string, make: () => Provider | undefined) => Provider | undefined;
  /** How long to wait for a vault that another process has locked. The default is a minute. */
  readonly lockWaitMs?: number;
  /** Set by `vaultOf` on first use. */
  vault?: Vault;
}
