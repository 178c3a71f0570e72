import { headline, type LessonUse, type RulePreview, type ShownLesson } from "@reflexion/core";
import { ago, colouredDiff, indented } from "../terminal/format.ts";
import { onStdout as style } from "../terminal/style.ts";

export function renderLesson(lesson: ShownLesson): string {
  const { id, failure, cause, advice, diff, rewrite, preview, libraries, related, uses, tried } = lesson;
  const sections: [title: string, text: string][] = [
    ["Cause", cause === advice ? "" : cause],
    ["Advice", advice],
    ["Rewrite, as its rules run", rewrite ? renderPreview(preview) : ""],
    ["Fix", colouredDiff(diff, style)],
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
  const traits = [id, lesson.origin, lesson.kind, failure.language, failure.category, lesson.private && "private"];
  return [
    [
      style.bold(headline(failure)),
      style.dim(traits.filter(Boolean).join(", ")),
      ...cautionsFor(lesson).map(style.yellow),
    ].join("\n"),
    ...sections.flatMap(([title, text]) => (text.trim() ? `${style.bold(title)}\n${indented(text, 2)}` : [])),
  ].join("\n\n");
}

function renderPreview(preview: readonly RulePreview[]): string {
  if (preview.length === 0) return "This release can run none of its rules, so it is never replayed.";
  const each = preview.map(({ before, after, isRun }) => [
    prefixed(before, "- ", style.red),
    prefixed(after, "+ ", style.green),
    ...(isRun ? [] : [style.dim("(read off the rule, which fits no sample)")]),
  ]);
  return each.map((lines) => lines.join("\n")).join("\n\n");
}

function cautionsFor({ id, retired, trusted, withdrawn, rewrite, kind, replaced }: ShownLesson): string[] {
  const why = withdrawn ? "you withdrew your trust" : "it awaits review";
  return [
    retired && `Retired, since it kept failing. To bring it back: reflexion vault trust ${id}`,
    !retired &&
      rewrite &&
      !trusted &&
      `Advice only: ${why}. To let its rewrite be replayed: reflexion vault trust ${id}`,
    kind === "loosening" && "It turns a safeguard off, so in another project it is only ever suggested.",
    replaced && `Edited here. To take back the last edit: reflexion vault restore ${id}`,
  ].filter((caution) => typeof caution === "string");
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
