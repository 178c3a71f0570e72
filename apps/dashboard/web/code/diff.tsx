import { memo, useState } from "react";
import { counted } from "../format.ts";
import { Highlighted } from "./highlight.tsx";
import { changedSpan, type DiffFile, type DiffLine, parseDiff } from "./parse-diff.ts";

const FIRST_LINES = 80;
const SIGNS = { added: "+", removed: "−", context: "", note: "" };

/** `language` is for a diff that names no file. */
export const Diff = memo(function Diff({ diff, language }: { diff: string; language?: string | null }) {
  return parseDiff(diff).map((file) => <File key={file.position} {...file} syntax={file.path || language || ""} />);
});

function File({ path, lines, syntax }: DiffFile & { syntax: string }) {
  const [isWhole, setWhole] = useState(lines.length <= FIRST_LINES * 1.5);
  const count = (kind: DiffLine["kind"]) => lines.filter((line) => line.kind === kind).length;
  // The line numbers already say where the first hunk begins.
  const worthShowing = lines[0]?.kind === "note" ? lines.slice(1) : lines;
  return (
    <figure className="panel diff">
      <figcaption>
        <code>{path || "Change"}</code>
        <span className="good">+{count("added")}</span>
        <span className="bad">−{count("removed")}</span>
      </figcaption>
      <div className="diff-lines">
        {(isWhole ? worthShowing : worthShowing.slice(0, FIRST_LINES)).map((line) => (
          <Line key={line.position} {...line} syntax={syntax} />
        ))}
      </div>
      {!isWhole && (
        <button type="button" className="show-all" onClick={() => setWhole(true)}>
          Show all {counted(lines.length, "line")}
        </button>
      )}
    </figure>
  );
}

function Line({ kind, text, before, after, counterpart, syntax }: DiffLine & { syntax: string }) {
  const marked = counterpart === undefined ? undefined : changedSpan(text, counterpart);
  return (
    <div className={`diff-line ${kind}`}>
      <span className="gutter">{before}</span>
      <span className="gutter">{after}</span>
      <span className="sign">{SIGNS[kind]}</span>
      <code>{kind === "note" ? text : <Highlighted text={text} syntax={syntax} marked={marked} />}</code>
    </div>
  );
}
