import type { KeptStep, Tally } from "@reflexion/core";
import { counted, KINDS, number } from "../../format.ts";
import { Badge } from "../../parts/badge.tsx";
import { FailureTitle } from "../../parts/failure.tsx";
import { LessonLink } from "../../parts/lesson-card.tsx";
import { Prose } from "../../parts/prose.tsx";

const MOST_FILES = 3;
const FINDERS = { model: "the model", lesson: "a lesson", library: "the library", toolchain: "the toolchain" };

/** The kept steps in order, each with the tests as they stood once it was made. */
export function Cures({ steps, testsBefore }: { steps: readonly KeptStep[]; testsBefore: Tally | null }) {
  return (
    <ol className="card entries cures">
      {testsBefore && (
        <li>
          <span className="muted">At the start</span>
          <Tests {...testsBefore} />
        </li>
      )}
      {merged(steps).map((step, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step has no id, and its row holds no state.
        <li key={place}>
          <Cure {...step} />
          {step.tests && <Tests {...step.tests} />}
        </li>
      ))}
    </ol>
  );
}

/** One cure that was made site by site is one row. */
function merged(steps: readonly KeptStep[]): KeptStep[] {
  const keyOf = ({ failure, source, lessonId, isRepeat, kind, reason, needsWord }: KeptStep) =>
    JSON.stringify([failure?.fingerprint, source, lessonId, isRepeat, kind, reason, needsWord]);
  const rows: KeptStep[] = [];
  for (const step of steps) {
    const last = rows.at(-1);
    const earlierFiles = last && keyOf(last) === keyOf(step) ? rows.pop()?.files : undefined;
    rows.push({ ...step, files: [...new Set([...(earlierFiles ?? []), ...step.files])] });
  }
  return rows;
}

function Cure({ failure, source, lessonId, isRepeat, kind, reason, files, needsWord }: KeptStep) {
  const rest = files.length - MOST_FILES;
  const finder = lessonId ? <LessonLink id={lessonId} /> : <strong>{FINDERS[source]}</strong>;
  return (
    <div className="stack tight">
      <p>{failure ? <FailureTitle failure={failure} /> : <strong>A first draft</strong>}</p>
      <p className="actions small">
        <span title={KINDS[kind]}>
          <Badge of={kind} />
        </span>
        <span>{isRepeat ? <>An earlier fix by {finder}, made again</> : <>Found by {finder}</>}</span>
        <span className="muted">
          in <code>{files.slice(0, MOST_FILES).join(", ")}</code>
          {rest > 0 && ` and ${counted(rest, "more file")}`}
        </span>
      </p>
      {!isRepeat && reason && (
        <p className="muted small">
          <Prose text={reason} />
        </p>
      )}
      {needsWord && <p className="caution odd small">Needs your word. {needsWord}</p>}
    </div>
  );
}

export function Tests({ passed, failed }: Tally) {
  return (
    <div className="tests">
      <span className="shares failing">
        <span className="passing" style={{ flexBasis: `${(100 * passed) / (passed + failed)}%` }} />
      </span>
      {number(passed)} passed, {number(failed)} failed
    </div>
  );
}
