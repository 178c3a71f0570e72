import type { Environment, Provider } from "@reflexion/core";

/** Where a call is made, and what its caller has chosen for every run. */
export interface Surroundings {
  readonly home: string;
  readonly cwd: string;
  readonly env: Environment;
  /** The default model of every run, lent by the caller, who also closes it. */
  readonly provider?: Provider;
  /** The default model's spec, in place of the one that the settings would give. */
  readonly defaultSpec?: string;
  warn(message: string): void;
}
