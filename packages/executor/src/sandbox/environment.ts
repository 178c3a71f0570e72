import type { Environment } from "@reflexion/core";
import { STORE_VARIABLES } from "../toolchains/stores.ts";

/**
 * What toolchains need to find themselves and their packages, and the switches by which they and a project's tests
 * behave. None holds a secret. A list of what to drop could never be complete.
 */
const PASSED_ON = new Set([
  ...[
    "LANG LANGUAGE TZ USER LOGNAME SHELL EDITOR VISUAL PAGER SOURCE_DATE_EPOCH",
    "CI CONTINUOUS_INTEGRATION GITHUB_ACTIONS GITLAB_CI DEBUG APP_ENV",
    "TERM COLORTERM COLUMNS LINES NO_COLOR FORCE_COLOR CLICOLOR CLICOLOR_FORCE",
    "LD_LIBRARY_PATH LIBRARY_PATH CPATH PKG_CONFIG_PATH CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS",
    "JAVA_HOME DEVELOPER_DIR SDKROOT MACOSX_DEPLOYMENT_TARGET OMP_NUM_THREADS OPENBLAS_NUM_THREADS MKL_NUM_THREADS",
    "VIRTUAL_ENV CONDA_PREFIX CONDA_DEFAULT_ENV UV_PROJECT_ENVIRONMENT PYTHON_COLORS PY_COLORS PYTHON_GIL",
    "PYTEST_ADDOPTS PYTEST_PLUGINS PYTEST_DISABLE_PLUGIN_AUTOLOAD DJANGO_SETTINGS_MODULE FLASK_APP FLASK_DEBUG MPLBACKEND",
    "NODE_PATH NODE_ENV NODE_OPTIONS NODE_NO_WARNINGS NODE_DISABLE_COLORS NODE_PENDING_DEPRECATION BABEL_ENV",
    "GOROOT GOFLAGS GOTOOLCHAIN GO111MODULE GOOS GOARCH GODEBUG GOEXPERIMENT GOMAXPROCS GOTRACEBACK GOWORK",
    "CGO_ENABLED CGO_CFLAGS CGO_LDFLAGS",
    "RUSTUP_TOOLCHAIN RUSTFLAGS RUSTDOCFLAGS RUST_BACKTRACE RUST_LOG RUST_MIN_STACK RUST_TEST_THREADS",
    "CARGO_TERM_COLOR CARGO_INCREMENTAL",
  ].flatMap((names) => names.split(" ")),
  ...STORE_VARIABLES,
]);

/** The locale, and Python's own switches. Bytecode in a cache folder would outlast the candidate that it came from. */
const FAMILIES = /^(?:LC_\w+|PYTHON(?!PYCACHEPREFIX$|STARTUP$)[A-Z0-9]+)$/;

/** Each names a file or folder of certificates. */
export const CERTIFICATES = ["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE"];
const PROXY = /^(?:https?|no|go|all)_?proxy$/i;
const GPU = /^(?:CUDA|NVIDIA|HIP|ROCR)_VISIBLE_DEVICES$|^CUDA_(?:HOME|PATH)$/;

/** Only package tools read these. Nothing may be added that a language's runtime, a test runner or a test would read. */
const NO_INSTALLING = {
  npm_config_update_notifier: "false",
  // Otherwise `uv run` would install the copy into the project's real environment.
  UV_NO_SYNC: "1",
  RUSTUP_AUTO_INSTALL: "0",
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
    return GPU.test(name) ? gpu : PASSED_ON.has(name) || FAMILIES.test(name);
  };
  const kept = Object.fromEntries(Object.entries(environment).filter(isPassedOn));
  return { ...kept, ...NO_INSTALLING, ...(network ? {} : OFFLINE) };
}
