import type { TraceRequest, Tracer } from "@reflexion/core";
import { readCoverage, requestFiles } from "../coverage.ts";
import recorder from "./trace-recorder.py?raw";
import runners from "./trace-runners.py?raw";

/** It chooses the tests itself, from inside the runner, so the command is never narrowed. */
export function tracer(request: TraceRequest): Tracer {
  const { folder } = request;
  const files = {
    ...requestFiles(request),
    [`${folder}/sitecustomize.py`]: runners,
    [`${folder}/reflexion_recorder.py`]: recorder,
  };
  return { runs: [{ files, env: (root) => ({ PYTHONPATH: `${root}/${folder}` }) }], read: readCoverage };
}
