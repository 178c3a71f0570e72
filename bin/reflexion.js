#!/usr/bin/env -S node --
// Without the `--`, Node would take our --env-file for its own, and obey that file's NODE_OPTIONS.
await import("../dist/cli.js").catch((error) => {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  // npm 12's `npm link` skips the build.
  console.error(
    `error: Reflexion has not been built.\nRun "npm install" in ${import.meta.dirname.replace(/bin$/, "")}`,
  );
  process.exitCode = 3;
});
