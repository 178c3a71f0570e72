import { type Changes, Coverage, type TraceRequest } from "@reflexion/core";
import { attempt } from "@reflexion/files";

/** Passing tests only sharpen a ranking, so they get little time. */
const SECONDS_FOR_PASSING = 1.5;

/** The files that a tracer which runs inside the check expects beside itself. */
export function requestFiles({ folder, reportsIn, watched, failing, isSlow }: TraceRequest): Changes {
  const request = { reportsIn, watched, failing, isSlow, seconds: SECONDS_FOR_PASSING };
  return { [`${folder}/request.json`]: JSON.stringify(request), [`${reportsIn}/.keep`]: "" };
}

/** One test a line. A process that was killed leaves half a line, which is passed over. */
export function readCoverage(reports: readonly string[]): Coverage[] {
  const lines = reports.flatMap((report) => report.split("\n"));
  return lines.flatMap((line) => attempt(() => [Coverage.parse(JSON.parse(line))], []));
}
