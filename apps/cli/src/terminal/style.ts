import picocolors from "picocolors";

export type Style = ReturnType<typeof picocolors.createColors>;

/** Each stream decides for itself, since one is often piped while the other is still a terminal. */
function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== "0";
  return picocolors.createColors(!NO_COLOR && (isForced || (stream.isTTY === true && TERM !== "dumb")));
}

export const onStdout = styleFor(process.stdout);
export const onStderr = styleFor(process.stderr);
