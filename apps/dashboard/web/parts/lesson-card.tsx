import type { Lesson } from "@reflexion/core";
import { Link } from "wouter";
import { Diff } from "../code/diff.tsx";
import { Badge } from "./badge.tsx";
import { Prose } from "./prose.tsx";

interface LessonCardProps {
  lesson: Pick<Lesson, "id" | "origin" | "cause" | "advice" | "diff" | "related" | "project">;
  /** Why it is shown here. */
  reason?: string;
}

export function LessonCard({ lesson, reason }: LessonCardProps) {
  const { id, origin, cause, advice, diff, related, project } = lesson;
  return (
    <article className="card stack">
      <div className="actions">
        <LessonLink id={id} noun="Lesson" />
        <span className="muted spread">{project && `Learned in ${project}`}</span>
        <Badge of={origin} />
      </div>
      {cause && cause !== advice && <Prose text={cause} />}
      <Prose text={advice} />
      {diff && <Diff diff={diff} />}
      {related.length > 0 && <Related items={related} />}
      {reason && <p className="muted">{reason}</p>}
    </article>
  );
}

export function LessonLink({ id, noun = "lesson" }: { id: string; noun?: string }) {
  // A starter's id is a name, and only a generated one is as good when it is cut.
  const shown = /^[\da-f]{16}$/.test(id) ? id.slice(0, 8) : id;
  return (
    <Link className="id" href={`/lessons/${encodeURIComponent(id)}`}>
      {noun} <code>{shown}</code>
    </Link>
  );
}

/** Skill names and links. Only a web address becomes a link, so a stored `javascript:` one stays text. */
export function Related({ items }: { items: string[] }) {
  return (
    <ul>
      {[...new Set(items)].map((item) => (
        <li key={item}>
          {/^https?:\/\//i.test(item) ? (
            <a href={item} target="_blank" rel="noreferrer">
              {item}
            </a>
          ) : (
            <code>{item}</code>
          )}
        </li>
      ))}
    </ul>
  );
}
