import type { Environment } from "@reflexion/core";

/** What interpreters need to find themselves and their packages. A list of what to drop could never be complete. */
const PASSED_ON =
  /^(?:PATH|LANG|LANGUAGE|LC_\w+|TZ|VIRTUAL_ENV|CONDA_PREFIX|PYENV_ROOT|PYENV_VERSION|PYTHONPATH|NODE_PATH|LD_LIBRARY_PATH)$/;

/** The environment of executed code, with `home` as its home and its temporary folder. */
export function scrubbed(environment: Environment, home: string): Environment {
  return {
    ...Object.fromEntries(Object.entries(environment).filter(([name]) => PASSED_ON.test(name))),
    HOME: home,
    TMPDIR: home,
    // Keeps runners out of watch mode.
    CI: "true",
    NO_COLOR: "1",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONUNBUFFERED: "1",
    npm_config_update_notifier: "false",
  };
}
