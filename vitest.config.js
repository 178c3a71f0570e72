import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    // Tests start real interpreters, and a busy two-core machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
