import { fenced } from "@reflexion/core";
import * as z from "zod";
import { EXAM_FILE, FINISHED, type WritingCase } from "../cases.ts";
import type { Exam } from "../examiner.ts";

/** HumanEval+ has a thousand inputs for some tasks. */
const EXAM_SECONDS = 20;

export const HumanEval = z
  .object({
    task_id: z.string(),
    prompt: z.string(),
    entry_point: z.string(),
    test: z.string().includes("def check(", "expected Python that defines check()"),
  })
  .transform(
    ({ task_id, prompt, entry_point, test }): WritingCase => ({
      kind: "write",
      id: task_id,
      language: "python",
      task: `Write this function in full.\n${fenced(prompt.trim(), "python")}`,
      exam: (solution) => pythonExam(["from typing import *", prompt, solution, test, `check(${entry_point})`]),
    }),
  );

/** The task alone does not name the function, so its first test is given as an example, as is the custom. */
export const Mbpp = z
  .object({
    task_id: z.union([z.number(), z.string()]),
    prompt: z.string().optional(),
    /** The original release's name for the prompt. */
    text: z.string().optional(),
    test_imports: z.array(z.string()).default([]),
    test_list: z.array(z.string()).min(1),
  })
  .refine(({ prompt, text }) => prompt ?? text, { path: ["prompt"], error: "expected the task's text" })
  .transform(
    ({ task_id, prompt, text, test_imports, test_list }): WritingCase => ({
      kind: "write",
      id: String(task_id),
      language: "python",
      task: `${prompt ?? text}\nFor example:\n${test_list[0]}`,
      exam: (solution) => pythonExam([...test_imports, solution, ...test_list]),
    }),
  );

function pythonExam(parts: readonly string[]): Exam {
  const program = [...parts, `print("${FINISHED}")\n`].join("\n");
  return { files: { [EXAM_FILE]: program }, command: ["python3", EXAM_FILE], marker: FINISHED, seconds: EXAM_SECONDS };
}
