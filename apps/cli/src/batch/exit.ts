const PATIENCE_MS = 1000;

/** A client that was closed while Redis was down can keep trying to reach it, which would keep the process alive. */
export function exitSoon(): void {
  const exitOnceFlushed = () => process.stdout.write("", () => process.exit());
  setTimeout(exitOnceFlushed, PATIENCE_MS).unref();
}
