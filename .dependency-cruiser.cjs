// The table in docs/architecture.md, as rules.

const ON_CORE = [
  "planner",
  "coder",
  "looking",
  "executor",
  "evaluator",
  "reflector",
  "vault",
  "redact",
  "languages",
  "model",
  "rewrite",
  "syntax",
];

const MAY_IMPORT = {
  "packages/core": [],
  "packages/files": ["core"],
  ...Object.fromEntries(ON_CORE.map((name) => [`packages/${name}`, ["core", "files", "languages", "syntax"]])),
  "packages/engine": ["core", "files", ...ON_CORE],
  "apps/dashboard": ["core", "engine"],
  "packages/batch": ["core", "files", "engine"],
  "packages/bench": ["core", "files", "engine"],
  "apps/library": ["core", "engine"],
  "apps/cli": ["core", "files", "engine", "batch", "bench", "dashboard"],
};

const LIBRARY_OWNERS = {
  "^(node:)?child_process$": "packages/executor",
  "node_modules/(drizzle-orm|better-sqlite3)/": "packages/vault",
  "node_modules/(langchain|@langchain)/": "packages/model",
  "node_modules/@ast-grep/": "packages/syntax",
  "node_modules/(hono|@hono|react|react-dom|vite)/": "apps/dashboard",
  "node_modules/(bullmq|ioredis)/": "packages/batch",
  "node_modules/(commander|@modelcontextprotocol)/": "apps/cli",
};

function packageRule([folder, allowed]) {
  const names = [folder.split("/")[1], ...allowed].join("|");
  return {
    name: `imports-of-${folder}`,
    severity: "error",
    from: { path: `^${folder}/` },
    to: { path: "^(packages|apps)/", pathNot: `^(packages|apps)/(${names})/` },
  };
}

function libraryRule([library, owner]) {
  return { name: `owned-by-${owner}`, severity: "error", from: { pathNot: `^${owner}/` }, to: { path: library } };
}

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(packageRule),
    ...Object.entries(LIBRARY_OWNERS).map(libraryRule),
    {
      name: "core-runs-in-a-browser",
      severity: "error",
      from: { path: "^packages/core/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "the-page-imports-only-core",
      severity: "error",
      from: { path: "^apps/dashboard/web/" },
      to: { path: "^(packages|apps)/", pathNot: "^(packages/core|apps/dashboard/web)/" },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "no-missing-imports", severity: "error", from: {}, to: { couldNotResolve: true } },
    {
      name: "no-undeclared-imports",
      severity: "error",
      from: {},
      to: { dependencyTypes: ["npm-no-pkg", "npm-unknown"] },
    },
  ],
  options: {
    // Without this, imports of types alone go unseen.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(packages|apps)/[^/]+/src.*(\\.test\\.ts$|/fixtures/)" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
