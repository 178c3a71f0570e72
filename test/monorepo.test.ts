import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { version } from "vitest/node";
import { git, read, repository } from "./support/folders.ts";
import { needsBubblewrap } from "./support/sandboxes.ts";
import { replyWith } from "./support/server.ts";
import { needs } from "./support/tools.ts";
import { user } from "./support/user.ts";

const manifest = (name, rest) => JSON.stringify({ name, type: "module", exports: "./src/index.ts", ...rest });
const money = (divisor) => ({
  "packages/money/src/index.ts": `export const format = (cents: number) => (cents / ${divisor}).toFixed(2);\n`,
});
const cart = (start) => ({
  "packages/cart/src/index.ts": `import { format } from "@shop/money";

export const total = (prices: number[]) => format(prices.reduce((sum, price) => sum + price, ${start}));
`,
});

/** Its one test fails until both packages are right, and reaches `money` only through pnpm's link. */
const SHOP = {
  ".gitignore": "node_modules\n",
  "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
  "package.json": manifest("shop", { scripts: { test: "vitest run" }, devDependencies: { vitest: version } }),
  "vitest.config.ts": 'import { defineConfig } from "vitest/config";\n\nexport default defineConfig({});\n',
  "packages/money/package.json": manifest("@shop/money"),
  "packages/cart/package.json": manifest("@shop/cart", { dependencies: { "@shop/money": "workspace:*" } }),
  "packages/cart/src/index.test.ts": `import { expect, test } from "vitest";
import { total } from "./index.ts";

test("adds up", () => expect(total([150, 275])).toBe("4.25"));
`,
  ...money(10),
  ...cart(1),
};

test.for([
  ["bubblewrap", "required"],
  ["process", "process"],
])("a pnpm and vitest monorepo is repaired across two packages under %s", async ([isolation, sandbox], context) => {
  needs(context, "pnpm", "--version");
  if (isolation === "bubblewrap") needsBubblewrap(context);
  const root = repository(SHOP);
  execFileSync("pnpm", ["install", "--prefer-offline", "--ignore-scripts", "--no-frozen-lockfile"], { cwd: root });
  const repaired = { ...cart(0), ...money(100) };
  const me = await user({ coder: [replyWith(repaired)] });

  const { json } = await me.fix(root, ["pnpm", "test"], "--sandbox", sandbox);
  expect(json).toMatchObject({ outcome: "solved", attempts: 1, isolation, changedFiles: Object.keys(repaired) });
  expect(Object.keys(repaired).map((path) => read(root, path))).toEqual(Object.values(repaired));
  expect(json.evidence).toBe("tests");
  expect(me.models.prompts("coder")[0]).toContain("cents / 10");
  expect(git(root, "ls-files", "--others", "node_modules/.vite*")).toBe("");
});
