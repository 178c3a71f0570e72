import { LessonEdit, LessonList, LessonQuery, ShownLesson } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import * as z from "zod";
import { type Endpoint, endpoint } from "../endpoint.ts";

export function lessonEndpoints(reflexion: Reflexion): Endpoint[] {
  return [
    endpoint({
      name: "listLessons",
      summary: "Lessons, newest first, or those that hold the words in `q`",
      method: "GET",
      path: "/lessons",
      query: LessonQuery,
      answer: LessonList,
      call: ({ query }) => reflexion.listLessons(query),
    }),
    endpoint({
      name: "showLesson",
      summary: "A lesson, with its uses and what was tried in vain",
      method: "GET",
      path: "/lessons/:id",
      answer: ShownLesson,
      call: ({ id }) => reflexion.showLesson(id),
    }),
    endpoint({
      name: "editLesson",
      summary:
        "Change a lesson's cause, advice or related skills. With `was`, a change made meanwhile is not overwritten",
      method: "PATCH",
      path: "/lessons/:id",
      body: LessonEdit.strict(),
      answer: ShownLesson,
      call: ({ id, body }) => reflexion.editLesson(id, body),
    }),
    endpoint({
      name: "restoreLesson",
      summary: "Take back a lesson's last edit",
      method: "POST",
      path: "/lessons/:id/restore",
      answer: ShownLesson,
      call: ({ id }) => reflexion.restoreLesson(id),
    }),
    endpoint({
      name: "forgetLesson",
      summary: "Forget a lesson. `remains` are files that may still hold some of it",
      method: "DELETE",
      path: "/lessons/:id",
      answer: z.object({
        version: z.literal(1),
        id: z.string(),
        remains: z.array(z.object({ path: z.string(), reason: z.string() })),
      }),
      call: ({ id }) => reflexion.forgetLesson(id),
    }),
    endpoint({
      name: "trustLesson",
      summary: "Let a lesson be replayed",
      method: "POST",
      path: "/lessons/:id/trust",
      answer: ShownLesson,
      call: ({ id }) => reflexion.trustLesson(id),
    }),
    endpoint({
      name: "untrustLesson",
      summary: "Stop a lesson from being replayed",
      method: "POST",
      path: "/lessons/:id/untrust",
      answer: ShownLesson,
      call: ({ id }) => reflexion.untrustLesson(id),
    }),
    endpoint({
      name: "exportLesson",
      summary: "A lesson as the line that `vault import` reads. That of a private project needs `includePrivate`",
      method: "GET",
      path: "/lessons/:id/export",
      query: z.object({ includePrivate: z.boolean().default(false) }),
      mediaType: "application/jsonl",
      answer: z.string(),
      call: async ({ id, query }) => (await reflexion.exportLessons({ ...query, ids: [id] })).text,
    }),
  ];
}
