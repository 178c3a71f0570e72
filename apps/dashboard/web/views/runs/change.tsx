import type { ShownRun } from "@reflexion/core";
import { LongDiff } from "../../code/long-diff.tsx";
import { Folded } from "../../code/output.tsx";
import { counted } from "../../format.ts";
import { Section } from "../../parts/page.tsx";

/** All the kept steps as one diff, with what a reviewer would want to be told of it. */
export function Change({ run }: { run: ShownRun }) {
  const { diff, changedFiles = [], changedTests = [], elsewhere = [] } = run;
  if (!diff) return null;
  const isOffered = run.outcome === "solved" || run.outcome === "suggested" || run.partial;
  return (
    <Section title={isOffered ? "The change" : "The best candidate"}>
      {changedTests.length > 0 && (
        <p className="caution odd small">
          It changes {counted(changedTests.length, "test file")}: <code>{changedTests.join(", ")}</code>
        </p>
      )}
      <LongDiff diff={diff} files={changedFiles} />
      {elsewhere.length > 0 && (
        <Folded label={`The same pattern was left alone at ${counted(elsewhere.length, "place")}`}>
          <pre className="panel">{elsewhere.map(({ file, line }) => `${file}:${line}`).join("\n")}</pre>
        </Folded>
      )}
    </Section>
  );
}
