import { EXAM_FILE } from "./cases.ts";
import type { Exam, Examiner } from "./examiner.ts";
import runner from "./sitting.py?raw";

/** Enough to spread a sandbox's cost thin, and few enough to keep every core busy to the end. */
export const SITTING_SIZE = 16;

/**
 * Whether each of some one-file Python exams passes. They share a sandbox, since making one takes as long as a typical
 * exam. If one of them brings it down, those that have no verdict yet each get a sandbox of their own.
 */
export async function sitTogether(examiner: Examiner, exams: readonly Exam[]): Promise<boolean[]> {
  const listing = exams.map(({ files, seconds }) => [files[EXAM_FILE], examiner.timeout ?? seconds]);
  const program = `${runner}\n\nsit("${Buffer.from(JSON.stringify(listing)).toString("hex")}")\n`;
  const { stdout } = await examiner.execute({
    files: { "sitting.py": program },
    command: ["python3", "sitting.py"],
    // One exam's time to spare, so that the runner is there to report the last.
    seconds: exams.reduce((total, { seconds }) => total + seconds, exams[0]?.seconds ?? 0),
  });
  const lines = new Set(stdout.split("\n"));
  const verdicts: boolean[] = [];
  for (const [number, exam] of exams.entries()) {
    const passed = lines.has(`${number} passed`);
    const isJudged = passed || lines.has(`${number} failed`);
    verdicts.push(isJudged ? passed : await examiner.passes(exam));
  }
  return verdicts;
}
