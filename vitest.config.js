import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Each package runs this with its own folder as the root.
    include: ["**/src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**", "examples/**"],
    // Tests start real interpreters, and a busy two-core machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
