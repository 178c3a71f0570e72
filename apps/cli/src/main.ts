// The entry point does as little as it can: everything but `--version` is in a chunk that loads on demand.
// A hook goes round the parser, which is slow to load and would answer a mistake with exit code 2: to an agent, a veto.

const args = process.argv.slice(2);

if (args.length === 1 && (args[0] === "--version" || args[0] === "-V")) {
  process.stdout.write(`${REFLEXION_VERSION}\n`);
} else if (args[0] === "hook" && args[1] !== undefined && !args.some((arg) => arg === "--help" || arg === "-h")) {
  const [, agent] = args;
  void import("./agents/hook.ts").then(({ runHook }) => runHook(agent));
} else {
  void import("./program.ts").then(({ main }) => main(args));
}

export {};
