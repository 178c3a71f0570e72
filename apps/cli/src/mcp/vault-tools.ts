import { readLesson, searchLessons } from "@reflexion/agents/lessons";
import { clip, headline, Match, Origin } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import * as z from "zod";
import { Diagnosed, diagnosed } from "./brief-answers.ts";
import type { Toolbox } from "./toolbox.ts";

const READS = { readOnlyHint: true, openWorldHint: false };
const ErrorText = z.string().min(1).describe("The error's text: a traceback, a compiler's output or a log.");

/** The tools that execute nothing. */
export function addVaultTools(tools: Toolbox, reflexion: Reflexion): void {
  tools.add("recall_failure", {
    description: "Diagnose an error, and find fixes that worked for it before. Call this before debugging.",
    annotations: READS,
    input: z.object({ output: ErrorText }),
    output: Diagnosed,
    call: async ({ output }) => diagnosed(await reflexion.recall(output)),
  });

  tools.add("search_lessons", {
    description: "Search the lessons by a library's or a function's name, or by a question in plain words.",
    annotations: READS,
    input: z.object({ query: z.string(), limit: z.int().min(1).max(20).default(5) }),
    output: z.object({
      total: z.number(),
      lessons: z.array(z.object({ id: z.string(), error: z.string(), advice: z.string(), origin: Origin })),
    }),
    async call({ query, limit }) {
      const { total, lessons } = await searchLessons(reflexion.context, query, limit);
      const briefly = lessons.map(({ id, failure, advice, origin }) => ({
        id,
        error: headline(failure),
        advice: clip(advice, 300),
        origin,
      }));
      return { total, lessons: briefly };
    },
  });

  tools.add("get_lesson", {
    description: "Read one lesson, with the diff that cured its error and what was tried in vain.",
    annotations: READS,
    input: z.object({ id: z.string().min(1) }),
    output: Match.omit({ score: true, reason: true, versions: true }).extend({
      error: z.string(),
      tried: z.array(z.string()),
    }),
    async call({ id }) {
      const lesson = await readLesson(reflexion.context, id);
      return { ...lesson, error: headline(lesson.failure), diff: clip(lesson.diff, 8000) };
    },
  });

  tools.add("report_lesson", {
    description:
      "Record how you fixed an error. It is kept as unverified advice, and is not replayed until the user trusts it.",
    annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
    input: z.object({
      output: ErrorText,
      advice: z.string().min(1).describe("What to do about it, in a sentence or two."),
      diff: z.string().optional().describe("The fix, as a unified diff."),
    }),
    output: z.object({ id: z.string(), origin: Origin }),
    call: (lesson) => reflexion.addLesson(lesson),
  });
}
