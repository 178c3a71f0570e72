import type { Edit, Failure, Node, Precedent, Sweep, Workspace } from "@reflexion/core";
import { missingIn, type SourceFile } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { codebaseOf } from "@reflexion/syntax";
import { blamedBy, type Suspect, suspectsOf, toldOf } from "../blame/suspects.ts";
import { renamingBy } from "../renaming.ts";
import type { Rule } from "../rule.ts";
import { placesOf } from "./elsewhere.ts";
import type { Fit } from "./fit.ts";
import { fitsOf } from "./fit.ts";
import { inheritsLike } from "./inherited.ts";
import { type Option, optionsOf } from "./options.ts";
import { sweep } from "./sweep.ts";
import { wholeImport } from "./whole-import.ts";

/** One rule's edit at one site, with the imports that it needs. Whoever offered the rule knows its origin. */
export interface Replay extends Omit<Edit, "origin"> {
  lessonId: string;
  /** Those that made it. There are several only for a whole import. */
  rules: Rule[];
}

/** Among statements that are tied to the failure in the same way, the first found is the likeliest. */
const COST_OF_RANK = 1.5;
const MOST_RANKS = 3;

/** The edits by which these lessons might cure a failure, likeliest first. Each is made only when asked for. */
export function* replays(lessons: readonly Precedent[], failure: Failure, workspace: Workspace): Generator<Replay> {
  for (const round of roundsOfReplays(lessons, failure, workspace)) yield* round;
}

/** The same in rounds, each less likely and dearer to find than the one before. The last searches the project. */
export function* roundsOfReplays(
  lessons: readonly Precedent[],
  failure: Failure,
  workspace: Workspace,
): Generator<Iterable<Replay>> {
  const project = codebaseOf(workspace);
  const blamed = blamedBy(failure, project);
  // With no line to blame, what the message mentions is the best lead.
  const leads =
    blamed.length > 0 ? blamed : suspectsOf(failure, project).map((each) => ({ ...each, tie: "blamed" as const }));
  const told = toldOf(failure, leads);
  const code = leads.flatMap(({ statement }) => statement.head());
  const words = new Set(
    code.filter((node) => node.isLeaf && node.isNamed && told.has(node.text)).map(({ text }) => text),
  );
  const fits = lessons.flatMap((lesson) => fitsOf(lesson, failure, told, [...words]));

  const seen = new Set<string>();
  function* made(options: readonly Option[]): Generator<Replay> {
    for (const option of options) {
      const { original, source } = option.make();
      const key = `${source.path}\n${source.text}`;
      if (source.text === original.text || seen.has(key) || source.syntaxErrors > original.syntaxErrors) continue;
      seen.add(key);
      yield replayOf(option, source, fits, failure);
    }
  }

  if (missingIn(failure, languages)?.kind === "module") yield made(wholeImports(fits, blamed, told));
  yield made(cheapestFirst(fits.filter(isMadeForTheBlamed), blamed, told));
  yield made(cheapestFirst(fits, blamed.length > 0 ? suspectsOf(failure, project) : leads, told));
}

function wholeImports(fits: readonly Fit[], blamed: readonly Suspect[], told: ReadonlySet<string>): Option[] {
  const sure = fits.filter(({ isGuess, isNarrow }) => isNarrow && !isGuess);
  const byLesson = [...new Set(sure.map(({ lessonId }) => lessonId))].map((id) =>
    sure.filter(({ lessonId }) => lessonId === id),
  );
  return blamed.flatMap(({ statement }) => byLesson.flatMap((own) => wholeImport(own, statement, told) ?? []));
}

/** The lesson is for this very failure, looks for a name, and was taught at the statement that failed. */
function isMadeForTheBlamed({ isGuess, isNarrow, rule }: Fit): boolean {
  return !isGuess && isNarrow && (rule.kind !== "edit" || rule.tie === "blamed");
}

function cheapestFirst(fits: readonly Fit[], suspects: readonly Suspect[], told: ReadonlySet<string>): Option[] {
  const options = suspects.flatMap((suspect, index) => {
    const rank = suspects.slice(0, index).filter(({ tie }) => tie === suspect.tie).length;
    const later = Math.min(rank, MOST_RANKS) * COST_OF_RANK;
    return fits.flatMap((fit) => optionsOf(fit, suspect, told)).map((each) => ({ ...each, cost: each.cost + later }));
  });
  return options.sort((a, b) => a.cost - b.cost);
}

function replayOf(option: Option, edited: SourceFile, fits: readonly Fit[], failure: Failure): Replay {
  const { lessonId, isNarrow, isGuess } = option.fit;
  const parts = option.fits ?? [option.fit];
  const kin = [...new Set(parts.flatMap((part) => kinOf(part, fits)))];
  const moved = kin.find((other) => other.kind === "move");
  const narrow = isGuess ? "unsure" : "sure";
  return {
    lessonId,
    rules: parts.map(({ rule }) => rule),
    changes: { [edited.path]: edited.text },
    place: { file: edited.path, line: option.site.line },
    confidence: isNarrow ? narrow : "loose",
    move: moved?.to && { from: moved.from, to: moved.to.path },
    everywhere: sweepOf(kin, option.site),
    elsewhere: (workspace, paths = workspace.paths) =>
      placesOf(option, codebaseOf(workspace), paths, missingIn(failure, languages)?.holder),
  };
}

function sweepOf(rules: readonly Rule[], mended: Node): Sweep {
  let known: { isOfItsType: ReturnType<typeof inheritsLike> } | undefined;
  return (workspace, paths) => {
    // Most edits are never swept, and finding a class's ancestors reads other files.
    known ??= { isOfItsType: inheritsLike(mended) };
    return sweep(rules, workspace, paths, known.isOfItsType);
  };
}

/** The lesson's rules that rename the same thing. One rung may fit a site where another does not. */
function kinOf({ lessonId, rule }: Fit, fits: readonly Fit[]): Rule[] {
  const name = renamingBy(rule)?.words.join();
  const isKin = (other: Rule) => renamingBy(other)?.words.join() === name && !renamingBy(other)?.dropsAnyValue;
  return name ? fits.filter((fit) => fit.lessonId === lessonId && isKin(fit.rule)).map((fit) => fit.rule) : [];
}
