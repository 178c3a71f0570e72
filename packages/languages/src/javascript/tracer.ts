import type { TraceRequest, Tracer } from "@reflexion/core";
import { readCoverage, requestFiles } from "../coverage.ts";
import places from "./places.cjs?raw";
import recorder from "./trace-recorder.cjs?raw";
import runners from "./trace-runners.cjs?raw";

export function tracer(request: TraceRequest): Tracer {
  const { folder, watched, isSlow } = request;
  const files = {
    ...requestFiles(request),
    [`${folder}/places.cjs`]: places,
    [`${folder}/trace-runners.cjs`]: runners,
    [`${folder}/trace-recorder.cjs`]: recorder,
  };
  const env = (root: string) => ({
    NODE_OPTIONS: `--require ${JSON.stringify(`${root}/${folder}/trace-runners.cjs`)}`,
  });
  return {
    runs: [{ files, env, only: isSlow && watched.length > 0 ? withSuites(watched) : undefined }],
    read: readCoverage,
  };
}

/** The passing tests of the same suite are the ones most like a failing one. */
function withSuites(tests: readonly string[]): string[] {
  return [...tests, ...tests.flatMap((test) => /^(.+) [>›] /.exec(test)?.[1] ?? [])];
}
