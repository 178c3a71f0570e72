import type { Needs } from "@reflexion/core";

export const needs: Needs = {
  programs: ["node", "npm", "npx", "pnpm", "yarn", "tsc"],
  marks: ["include/node"],
  stores: [
    { variable: "COREPACK_HOME", usual: ".cache/node/corepack", programs: ["."] },
    { variable: "PNPM_HOME", usual: ".local/share/pnpm", programs: [".tools", "global"] },
    { variable: "VOLTA_HOME", usual: ".volta", programs: ["tools"] },
  ],
  variables: /^(?:NODE_(?:PATH|ENV|OPTIONS|NO_WARNINGS|DISABLE_COLORS|PENDING_DEPRECATION)|BABEL_ENV)$/,
  libraryPaths: ["NODE_PATH"],
  noInstalling: { npm_config_update_notifier: "false" },
  offline: { npm_config_offline: "true" },
};
