import type { EventOf } from "@reflexion/core";
import { LessonLink } from "../../parts/lesson-card.tsx";
import { Prose } from "../../parts/prose.tsx";
import type { Telling } from "./telling.ts";

export function tellRecall({ matches, tried }: EventOf<"recalled">): Telling | undefined {
  if (matches.length + tried.length === 0) return undefined;
  const detail = (
    <ul className="stack">
      {matches.map(({ id, reason, advice }) => (
        <li key={id}>
          <Prose text={advice} />
          <p className="muted">{reason}</p>
        </li>
      ))}
      {[...new Set(tried)].map((text) => (
        <li key={text} className="muted">
          <Prose text={`Tried in vain before: ${text}`} />
        </li>
      ))}
    </ul>
  );
  const links = matches.map(({ id }) => linkTo(id));
  return {
    actor: "vault",
    tone: "accent",
    text: <>Recalled {links.length > 0 ? links : "earlier attempts"}</>,
    detail,
  };
}

export function tellReplay({ lessonId, helped }: EventOf<"replayed">): Telling {
  const text = (
    <>
      Replayed {linkTo(lessonId)} {helped ? "with no model" : "in vain"}
    </>
  );
  return { actor: "vault", tone: helped ? "accent" : "odd", text };
}

export function tellLearned({ lessonIds }: EventOf<"learned">): Telling {
  return { actor: "vault", tone: "good", text: <>Learned {lessonIds.map(linkTo)}</> };
}

function linkTo(id: string) {
  return <LessonLink key={id} id={id} />;
}
