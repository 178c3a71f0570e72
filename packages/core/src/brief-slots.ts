import { type Failure, type Frame, headline } from "./failure.ts";
import type { Match } from "./lesson.ts";
import type { Brief } from "./ports/search.ts";
import type { Workspace } from "./ports/workspace.ts";
import { clip, fenced } from "./quoting.ts";

/**
 * A brief as the slots that every role's prompt may use, within about `room` characters.
 * Each part has a share of the room as its cap, and the files get whatever is left.
 */
export function briefSlots(brief: Brief, room: number, showFiles: (room: number) => string): Record<string, string> {
  const [lesson] = brief.recollection.matches;
  const { diagnosis } = brief;
  const slots = {
    goal: clip(brief.goal, room * 0.5),
    hint: clip(brief.hint ?? "", room * 0.15),
    background: clip(brief.background, room * 0.35),
    edit: describeEdit(brief, room * 0.08),
    facts: fenced(clip(brief.facts ?? "", room * 0.12)),
    failures: describeFailures(brief, room * 0.2),
    lesson: lesson ? describeLesson(lesson, room * 0.12) : "",
    library: fenced(clip(brief.library, room * 0.15)),
    tried: clip(brief.tried.map((line) => `- ${line}`).join("\n"), room * 0.1),
    plan: clip(brief.plan ?? "", room * 0.1),
    diagnosis: clip(diagnosis ? `${diagnosis.cause}\n${diagnosis.strategy}`.trim() : "", room * 0.1),
    refusal: clip(brief.refusal ?? "", room * 0.1),
  };
  return { ...slots, files: showFiles(room - Object.values(slots).join("").length) };
}

const FAILURES_IN_FULL = 3;
const OTHERS_NAMED = 3;
/** In characters. Less holds little but its headers. */
const SMALLEST_DIFF = 300;
const INNER_FRAMES = 4;

function describeFailures({ failures, workspace }: Brief, room: number): string {
  const headlines = failures.map(headline);
  const distinct = [...new Set(headlines)]
    .slice(0, FAILURES_IN_FULL)
    .flatMap((line) => failures[headlines.indexOf(line)] ?? []);
  const texts = distinct.map((failure) => clip(describeFailure(failure, workspace), room / distinct.length));
  const others = failures.filter((failure) => !distinct.includes(failure));
  return fenced([...texts, ...(others.length > 0 ? [describeOthers(others)] : [])].join("\n\n"));
}

function describeOthers(others: readonly Failure[]): string {
  const names = others.slice(0, OTHERS_NAMED).flatMap(({ test }) => test?.slice(0, 100) ?? []);
  const list = names.length > 0 ? `: ${names.join("; ")}${others.length > names.length ? "; …" : ""}` : "";
  return `(and ${others.length} more${list})`;
}

function describeEdit({ lastEdit }: Brief, room: number): string {
  if (!lastEdit?.diff || room < SMALLEST_DIFF) return "";
  const fate = lastEdit.isInFiles ? "The files above have it" : "It was taken back, so the files above do not have it";
  return `${fate}:\n${fenced(clip(lastEdit.diff, room))}`;
}

/** Denser than the tool's own report: the code is shown anyway, and library frames are noise. */
function describeFailure({ test, type, message, frames }: Failure, workspace: Workspace): string {
  // Models count lines badly, so each is quoted.
  const quote = ({ own, source, file, line }: Frame) => {
    const text = own && (source ?? workspace.read(file)?.split("\n", line)[line - 1]?.trim());
    return text ? `: ${clip(text, 160)}` : "";
  };
  // The outermost says which line of the test set it off.
  const trace = frames
    .filter((frame, index) => frame.own || (index === frames.length - 1 && !frame.file.startsWith("node:")))
    .filter((_, index, all) => index === 0 || index >= all.length - INNER_FRAMES)
    .map((frame) => `  at ${shortPath(frame)}:${frame.line}${quote(frame)}`);
  return [...(test ? [`Test: ${test}`] : []), message ? `${type}: ${message}` : type, ...trace.reverse()].join("\n");
}

function shortPath({ own, file }: Frame): string {
  return own ? file : file.split("/").slice(-2).join("/");
}

function describeLesson({ cause, advice, diff }: Match, room: number): string {
  const words = clip([...new Set([cause, advice])].join("\n").trim(), room * 0.5);
  return fenced(`${words}\n${clip(diff, room - words.length)}`.trim());
}
