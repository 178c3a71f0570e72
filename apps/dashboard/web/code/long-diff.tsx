import { counted } from "../format.ts";
import { Diff } from "./diff.tsx";
import { Folded } from "./output.tsx";

const MOST_LINES = 40;

/** An upgrade may change a hundred sites, which would push all else off the page. */
export function LongDiff({ diff, files }: { diff: string; files: readonly string[] }) {
  if (diff.split("\n", MOST_LINES + 1).length <= MOST_LINES) return <Diff diff={diff} />;
  return (
    <Folded label={`The diff of ${counted(files.length, "file")}`}>
      <div className="stack">
        <Diff diff={diff} />
      </div>
    </Folded>
  );
}
