export { type BenchOptions, bench, type Progress } from "./bench.ts";
export { htmlReport } from "./report/html.ts";
export type { Report, Row } from "./report/report.ts";
export { pairedLines, summaryTable } from "./report/table.ts";
export { type Scores, scoreSamples } from "./samples.ts";
export { STRATEGIES, type Strategy } from "./strategies.ts";
