import type { Environment } from "@reflexion/core";
import { NEEDS } from "../toolchains/needs.ts";
import { STORE_VARIABLES } from "../toolchains/stores.ts";

/** Each names a file or folder of certificates. */
export const CERTIFICATES = ["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE"];
const PROXY = /^(?:https?|no|go|all)_?proxy$/i;
const GPU = /^(?:CUDA|NVIDIA|HIP|ROCR)_VISIBLE_DEVICES$|^CUDA_(?:HOME|PATH)$/;

/**
 * The user's environment as executed code gets it, before its own home and its grants are added.
 * It goes by what to keep, since a list of what to drop could never be complete.
 */
export function scrubbed(environment: Environment, { network, gpu }: { network: boolean; gpu: boolean }): Environment {
  const isPassedOn = ([name, value = ""]: [string, string | undefined]) => {
    if (CERTIFICATES.includes(name)) return network;
    if (PROXY.test(name)) return network && !value.includes("@");
    return GPU.test(name) ? gpu : isNeeded(name);
  };
  const kept = Object.fromEntries(Object.entries(environment).filter(isPassedOn));
  const added = NEEDS.map(({ noInstalling, offline }) => ({ ...noInstalling, ...(network ? {} : offline) }));
  return Object.assign(kept, ...added);
}

function isNeeded(name: string): boolean {
  return STORE_VARIABLES.includes(name) || NEEDS.some(({ variables }) => variables.test(name));
}
