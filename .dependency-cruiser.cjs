// The table in docs/architecture.md, as rules.

/** What any package may stand on. */
const GROUND = ["core", "files", "languages", "syntax"];
const ROLES = ["planner", "coder", "executor", "evaluator", "reflector"];
const CURES = ["rewrite", "replay", "derive"];
const PLAIN = ["planner", "coder", "executor", "evaluator", "looking", "vault", "redact", "model", "rewrite"];

const MAY_IMPORT = {
  "packages/core": [],
  "packages/files": ["core"],
  "packages/languages": ["core", "files"],
  "packages/syntax": ["core", "languages"],
  ...Object.fromEntries(PLAIN.map((name) => [`packages/${name}`, GROUND])),
  "packages/reflector": [...GROUND, "vault", "rewrite", "redact"],
  "packages/replay": [...GROUND, "rewrite", "evaluator"],
  "packages/derive": [...GROUND, "rewrite"],
  "packages/settings": [...GROUND, "model"],
  "packages/engine": [...GROUND, ...ROLES, ...CURES, ...PLAIN, "settings"],
  "packages/batch": [...GROUND, "engine", "settings", "executor", "redact"],
  "packages/bench": [...GROUND, "engine", "settings", "executor", "model"],
  "packages/learn": [...GROUND, "engine", "settings", "executor", "evaluator", "reflector", "redact"],
  "packages/agents": [...GROUND, "engine", "executor", "evaluator", "reflector"],
  "apps/dashboard": ["core", "engine", "batch"],
  "apps/library": ["core", "engine", "learn"],
  "apps/cli": [...GROUND, "engine", "executor", "batch", "bench", "learn", "agents", "dashboard"],
};

/** Each may import only those before it. */
const ENGINE_FOLDERS = ["memory", "team", "isolation", "jobs", "loop", "runs", "check", "operations"];

/** Scripts that are copied into the sandbox and run beside the user's code. To the program they are text. */
const PROBES = "^packages/languages/src/.*\\.[cm]js";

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

function folderRule(folder, index) {
  const later = [...ENGINE_FOLDERS.slice(index + 1), "open", "parts", "index"].join("|");
  return {
    name: `engine-runs-one-way-from-${folder}`,
    severity: "error",
    from: { path: `^packages/engine/src/${folder}/` },
    to: { path: `^packages/engine/src/(${later})[/.]` },
  };
}

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(packageRule),
    ...ENGINE_FOLDERS.map(folderRule),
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
    exclude: { path: ["^(packages|apps)/[^/]+/src.*(\\.test\\.ts$|/fixtures/)", PROBES] },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
