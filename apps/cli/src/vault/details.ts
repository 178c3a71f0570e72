import { headline, type LessonUse, type ShownLesson } from "@reflexion/core";
import { ago, colouredDiff, indented } from "../terminal/format.ts";
import { onStdout as style } from "../terminal/style.ts";

export function renderLesson(lesson: ShownLesson): string {
  const { id, failure, cause, advice, diff, rewrite, libraries, related, uses, tried } = lesson;
  const sections: [title: string, text: string][] = [
    ["Cause", cause === advice ? "" : cause],
    ["Advice", advice],
    ["Fix", colouredDiff(diff, style)],
    [
      "Rewrite",
      rewrite ? `${prefixed(rewrite.before, "- ", style.red)}\n${prefixed(rewrite.after, "+ ", style.green)}` : "",
    ],
    ["Evidence", evidenceOf(lesson)],
    [
      "Learned with",
      Object.entries(libraries)
        .map((library) => library.join(" "))
        .join(", "),
    ],
    ["Related", related.join("\n")],
    ["Record", uses.map(describeUse).join("\n")],
    ["Tried in vain", tried.join("\n")],
    ["Error", failure.output],
  ];
  const kind = [id, lesson.origin, failure.language, failure.category, lesson.private && "private"].filter(Boolean);
  return [
    [style.bold(headline(failure)), style.dim(kind.join(", ")), ...cautionsFor(lesson).map(style.yellow)].join("\n"),
    ...sections.flatMap(([title, text]) => (text.trim() ? `${style.bold(title)}\n${indented(text, 2)}` : [])),
  ].join("\n\n");
}

function cautionsFor({ id, retired, trusted, rewrite }: ShownLesson): string[] {
  if (retired) return [`Retired, since it kept failing. To bring it back: reflexion vault trust ${id}`];
  return rewrite && !trusted ? [`Advice only. To let its rewrite be replayed: reflexion vault trust ${id}`] : [];
}

function evidenceOf({ origin, project, command, evidence, createdAt }: ShownLesson): string {
  if (origin !== "verified" && !command) return "";
  const pass = `${command ?? "The check"} passed${project ? ` in ${project}` : ""}, ${ago(createdAt)}`;
  return `${origin === "verified" ? "" : "By its own account: "}${pass}${evidence ? ` (${evidence})` : ""}.`;
}

function describeUse(use: LessonUse): string {
  const kinds = (["confirmed", "shown", "replayed", "helped", "failed"] as const).filter((kind) => use[kind] > 0);
  return `${use.project}: ${kinds.map((kind) => `${kind} ${use[kind]}`).join(", ")} (${ago(use.at)})`;
}

function prefixed(code: string, prefix: string, paint: (text: string) => string): string {
  return code
    .split("\n")
    .map((line) => paint(prefix + line))
    .join("\n");
}
