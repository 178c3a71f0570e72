import type { JobResult } from "./result.ts";
import type { Report } from "./solver/report.ts";

export interface Observer {
  /** What a job is doing now; null while it waits for another. */
  onActivity(job: string, activity: string | null): void;
  /** Called once for each job, in the order that they end. */
  onResult(result: JobResult): void;
  onWarning(message: string): void;
}

export interface WorkerObserver {
  onReady(address: string): void;
  onTaken(job: string): void;
  /** With no report, the job was handed back to the queue. */
  onEnded(job: string, report?: Report): void;
  onWarning(message: string): void;
}
