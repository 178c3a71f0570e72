import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A new private folder. Its name holds this process's id, so that one left by a killed run can be told apart. */
export function makeScratch(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), `reflexion-${process.pid}-`)));
}

export function removeScratch(directory: string): void {
  try {
    rmSync(directory, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // Executed code may have made something in it read-only. That must not fail the run.
  }
}

export async function withScratch<Result>(work: (directory: string) => Promise<Result>): Promise<Result> {
  const directory = makeScratch();
  try {
    return await work(directory);
  } finally {
    removeScratch(directory);
  }
}
