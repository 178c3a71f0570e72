import { type Attempt, type Changes, failuresOf, withChanges } from "@reflexion/core";
import { type Patch, unifiedDiff } from "@reflexion/executor";
import { lessonsFrom } from "@reflexion/reflector";
import { changesOf } from "./brief.ts";
import type { Events, Run } from "./run.ts";

/** Stores what the run's confirmed pass teaches. */
export async function* learn(run: Run): Events {
  const { baseline, best, attempts } = run.state();
  if (!run.memory || !best) return;
  // A new program has no starting failure, so its lesson is how the last draft was repaired.
  const broken: Attempt | null = baseline ? null : (attempts.find(({ verdict }) => verdict === best.before) ?? null);
  const lessons = lessonsFrom({
    failures: failuresOf(broken?.verdict ?? baseline),
    diff: unifiedDiff(patchBetween(run, changesOf(run, broken), changesOf(run, best))),
    cause: best.candidate.cause,
    diagnosis: best.diagnosis,
  });
  if (lessons.length > 0) yield { type: "learned", lessonIds: lessons.map(run.memory.learn) };
}

function patchBetween({ job }: Run, from: Changes, to: Changes): Patch {
  const bytesOf = (changes: Changes, path: string) => {
    const text = withChanges(job.snapshot.workspace, changes).read(path);
    return text === undefined ? null : Buffer.from(text);
  };
  const paths = Object.keys({ ...from, ...to }).filter((path) => from[path] !== to[path]);
  return paths.map((path) => ({ path, before: bytesOf(from, path), after: bytesOf(to, path), mode: null }));
}
