import {
  type FailureList,
  type FailureQuery,
  headline,
  type Lesson,
  type LessonList,
  type LessonQuery,
  type ListedFailure,
} from "@reflexion/core";
import { ago, oneLine, pagedTable } from "../terminal/format.ts";
import { onStdout as style } from "../terminal/style.ts";

export function renderLessons({ lessons, total }: LessonList, query: LessonQuery): string {
  if (total === 0) {
    return isNarrowed(query)
      ? "No lesson matches."
      : "No lessons yet. Each confirmed fix becomes one: reflexion check -- npm test";
  }
  const rows = lessons.map((lesson) => [
    lesson.id,
    lesson.origin === "starter" ? "" : ago(lesson.createdAt),
    sourceOf(lesson),
    lesson.rewrite ? lesson.kind : "advice",
    trustOf(lesson),
    recordOf(lesson),
    headline({ ...lesson.failure, file: null }),
  ]);
  return pagedTable(["ID", "LEARNED", "FROM", "KIND", "TRUST", "HELPED", "FAILURE"], rows, { total, ...query }, style);
}

export function renderFailures({ failures, total }: FailureList, query: FailureQuery): string {
  if (total === 0) {
    return isNarrowed(query) ? "No failure matches." : "No failures yet. To record them: reflexion check -- npm test";
  }
  const next = query.offset + failures.length;
  const more = next < total ? [style.dim(`${total - next} more: add --offset ${next}`)] : [];
  return [...failures.map(renderFailure), ...more].join("\n\n");
}

const STATUS_COLOURS = { open: "yellow", fixed: "green", returned: "red" } as const;
const MOST_DIAGNOSES = 3;

function renderFailure(failure: ListedFailure): string {
  const { status, category, count, projects, stillIn, lastSeen, diagnoses, lessonIds } = failure;
  const width = (process.stdout.columns || 200) - 10;
  const times = count === 1 ? "once" : `${count} times`;
  const guesses = diagnoses.slice(0, MOST_DIAGNOSES).map(({ source, cause, strategy, helped }) => {
    const label = helped === null ? source : `${source}, ${helped ? "helped" : "in vain"}`;
    return oneLine(`${label}: ${cause} ${strategy}`, width);
  });
  const lines = [
    style.dim(`${category}; met ${times} in ${projects.join(", ")}; last ${ago(lastSeen)}`),
    ...(stillIn.length > 0 && projects.length > 1 ? [`still in: ${stillIn.join(", ")}`] : []),
    ...guesses,
    ...(lessonIds.length > 0 ? [`lessons: ${lessonIds.join(", ")}`] : []),
  ];
  const heading = `${style[STATUS_COLOURS[status]](status.padEnd(10))}${style.bold(oneLine(headline(failure), width))}`;
  return [heading, ...lines].join(`\n${" ".repeat(10)}`);
}

function sourceOf({ origin, project }: Lesson): string {
  return origin === "verified" ? oneLine(project ?? "", 24) : origin;
}

function trustOf({ trusted, withdrawn }: Lesson): string {
  if (trusted) return "trusted";
  return withdrawn ? "withdrawn" : "unreviewed";
}

function recordOf({ retired, record: { helped, failed } }: Lesson): string {
  if (retired) return "retired";
  return helped + failed > 0 ? `${helped} of ${helped + failed}` : "";
}

function isNarrowed({ q, language, category, project, origin, status, trust }: FailureQuery & LessonQuery): boolean {
  return [q, language, category, project, origin, status, trust].some(Boolean);
}
