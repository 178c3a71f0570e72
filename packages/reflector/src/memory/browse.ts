import type { Lesson } from "@reflexion/core";
import { withoutSurroundings } from "../leaving.ts";
import { type Asker, mayLearnFrom } from "./asker.ts";

type Stored = Lesson & { projectId: string | null };

/** A lesson as a project may read it: whole if it is its own, not at all if it is private, and else as it would leave. */
export function lessonAsSeen({ projectId, ...lesson }: Stored, asker: Asker): Lesson | undefined {
  if (lesson.origin === "starter" || (projectId !== null && projectId === asker.projectId)) return lesson;
  const root = projectId && asker.vault.projects.rootOf(projectId);
  const teacher = root ? { id: projectId, root, file: lesson.failure.file } : null;
  return lesson.private || !mayLearnFrom(teacher, asker) ? undefined : withoutSurroundings(lesson);
}
