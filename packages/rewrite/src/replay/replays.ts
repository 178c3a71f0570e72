import type { Failure, Place, Precedent, Replay, Workspace } from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import { suspectsOf, toldOf } from "../blame/suspects.ts";
import type { Draft } from "../edit/draft.ts";
import { placesOf } from "./elsewhere.ts";
import { fitsOf } from "./fit.ts";
import { type Option, optionsOf } from "./options.ts";

/** Among statements that are tied to the failure in the same way, the first found is the likeliest. */
const COST_OF_RANK = 1.5;
const MOST_RANKS = 3;

/** The edits by which these lessons might cure a failure, likeliest first. Each is made only when asked for. */
export function* replays(lessons: readonly Precedent[], failure: Failure, workspace: Workspace): Generator<Replay> {
  const found = suspectsOf(failure, codebaseOf(workspace));
  // With no line to blame, what the message mentions is the best lead.
  const suspects = found.some(({ tie }) => tie === "blamed")
    ? found
    : found.map((each) => ({ ...each, tie: "blamed" as const }));
  const told = toldOf(failure, suspects);
  const blamedCode = suspects.filter(({ tie }) => tie === "blamed").flatMap(({ statement }) => statement.head());
  const words = [...new Set(blamedCode.filter((node) => node.isLeaf && node.isNamed).map(({ text }) => text))];
  const fits = lessons.flatMap((lesson) =>
    fitsOf(
      lesson,
      failure,
      told,
      words.filter((word) => told.has(word)),
    ),
  );
  const options = suspects.flatMap((suspect, index) => {
    const rank = suspects.slice(0, index).filter(({ tie }) => tie === suspect.tie).length;
    const later = Math.min(rank, MOST_RANKS) * COST_OF_RANK;
    return fits.flatMap((fit) => optionsOf(fit, suspect, told)).map((each) => ({ ...each, cost: each.cost + later }));
  });

  const seen = new Set<string>();
  for (const option of options.sort((a, b) => a.cost - b.cost)) {
    const draft = option.make();
    const { original, source } = draft;
    const key = `${source.path}\n${source.text}`;
    if (source.text === original.text || seen.has(key) || source.syntaxErrors > original.syntaxErrors) continue;
    seen.add(key);
    yield replayOf(option, draft);
  }
}

function replayOf(option: Option, draft: Draft): Replay {
  const { fit, site } = option;
  const { original, source } = draft;
  const touched = draft.touched();
  const follow = (place: Place): Place => {
    if (place.file !== source.path) return place;
    const lineStart = original.lineStart(place.line);
    const indent = original.text.slice(lineStart).search(/\S|$/);
    const offset = draft.follow(lineStart + (place.column ? place.column - 1 : indent));
    const line = source.lineAt(offset);
    return { file: place.file, line, column: place.column && offset - source.lineStart(line) + 1 };
  };
  return {
    lessonId: fit.lessonId,
    isGuess: fit.isGuess || !fit.isNarrow,
    isLoose: !fit.isNarrow,
    file: source.path,
    text: source.text,
    line: site.line,
    touchedLines: touched.flatMap(({ start, end }) => linesFrom(source.lineAt(start), source.lineAt(end))),
    touches({ file, line, column }) {
      const offset = source.lineStart(line) + (column ?? Number.NaN) - 1;
      return file === source.path && touched.some(({ start, end }) => start <= offset && offset < end);
    },
    follow,
    elsewhere: (workspace) => placesOf(option, codebaseOf(workspace)),
  };
}

function linesFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
