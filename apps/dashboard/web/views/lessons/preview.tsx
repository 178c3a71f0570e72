import type { ShownLesson } from "@reflexion/core";
import { Source } from "../../code/output.tsx";

/** What the lesson's rules write. The rewrite's own `before` and `after` are never shown: a file can say anything there. */
export function Preview({ lesson: { preview, failure } }: { lesson: ShownLesson }) {
  const syntax = failure.language ?? "";
  return preview.map(({ before, after, isRun }) => (
    <div key={`${before}\n${after}`} className="pair preview">
      <figure className="panel removed">
        <figcaption>Before</figcaption>
        <Source text={before} syntax={syntax} />
      </figure>
      <figure className="panel added">
        <figcaption>{isRun ? "After" : "After, as read off a rule that fits no sample"}</figcaption>
        <Source text={after} syntax={syntax} />
      </figure>
    </div>
  ));
}
