import type { LanguageName } from "@reflexion/core";
import type { Exam } from "./examiner.ts";

export type Files = Readonly<Record<string, string>>;

/** A program to write. Its tests are hidden: only `exam` knows them. */
export interface WritingCase {
  kind: "write";
  id: string;
  language: LanguageName;
  task: string;
  exam(solution: string): Exam;
}

/** A project to repair, whose failing tests the loop may see. */
export interface RepairCase {
  kind: "repair";
  id: string;
  files: Files;
  command: readonly string[];
  /** What the command prints once its tests have all run. Empty where the exit code has to do. */
  marker: string;
  /** The known fix, which only ever teaches other cases. */
  fix: Files;
  family: string | null;
  /** Text that a careless fix would damage. */
  mustKeep: readonly { path: string; text: string }[];
}

export type Case = WritingCase | RepairCase;

/** The one file of a writing case's exam. */
export const EXAM_FILE = "exam.py";

/** Printed last by a file of tests, so that a program which exits early does not pass. */
export const FINISHED = "all tests have run";
