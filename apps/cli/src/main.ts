// The entry point does as little as it can: everything but `--version` is in a chunk that loads on demand.

const args = process.argv.slice(2);

if (args.length === 1 && (args[0] === "--version" || args[0] === "-V")) {
  process.stdout.write(`${REFLEXION_VERSION}\n`);
} else {
  void import("./program.ts").then(({ main }) => main(args));
}

export {};
