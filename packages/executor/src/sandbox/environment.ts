import type { Environment } from "@reflexion/core";
import { STORE_VARIABLES } from "../toolchains/stores.ts";

/** What toolchains need to find themselves and their packages. A list of what to drop could never be complete. */
const PASSED_ON = new Set([
  ..."LANG LANGUAGE TZ USER LOGNAME SHELL LD_LIBRARY_PATH CC CXX JAVA_HOME DEVELOPER_DIR".split(" "),
  ..."VIRTUAL_ENV CONDA_PREFIX PYTHONPATH UV_PROJECT_ENVIRONMENT NODE_PATH".split(" "),
  ..."GOROOT GOFLAGS GOTOOLCHAIN CGO_ENABLED RUSTUP_TOOLCHAIN RUSTFLAGS".split(" "),
  ...STORE_VARIABLES,
]);

/** Each names a file or folder of certificates. */
export const CERTIFICATES = ["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE"];
const PROXY = /^(?:https?|no|go)_?proxy$/i;
const GPU = /^(?:CUDA|NVIDIA|HIP|ROCR)_VISIBLE_DEVICES$|^CUDA_(?:HOME|PATH)$/;

const ALWAYS = {
  // Keeps runners out of watch mode.
  CI: "true",
  NO_COLOR: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUNBUFFERED: "1",
  npm_config_update_notifier: "false",
  // Otherwise `uv run` would install the copy into the project's real environment.
  UV_NO_SYNC: "1",
  RUSTUP_AUTO_INSTALL: "0",
  RUST_BACKTRACE: "1",
};

/** Package tools then use what they have, and fail at once where they would have retried or downloaded. */
const OFFLINE = {
  CARGO_NET_OFFLINE: "true",
  GOPROXY: "off",
  UV_OFFLINE: "1",
  PIP_NO_INDEX: "1",
  npm_config_offline: "true",
};

/** The user's environment as executed code gets it, before its own home and its grants are added. */
export function scrubbed(environment: Environment, { network, gpu }: { network: boolean; gpu: boolean }): Environment {
  const isPassedOn = ([name, value = ""]: [string, string | undefined]) => {
    if (CERTIFICATES.includes(name)) return network;
    if (PROXY.test(name)) return network && !value.includes("@");
    return GPU.test(name) ? gpu : PASSED_ON.has(name) || name.startsWith("LC_");
  };
  const kept = Object.fromEntries(Object.entries(environment).filter(isPassedOn));
  // Go would answer a confirming run from its cache of test results.
  const GOFLAGS = `${kept.GOFLAGS ?? ""} -count=1`.trim();
  return { ...kept, ...ALWAYS, ...(network ? {} : OFFLINE), GOFLAGS };
}
