import * as z from "zod";
import { FINISHED, type RepairCase } from "../cases.ts";

const Inside = z
  .string()
  .refine((path) => !/^\/|(?:^|\/)\.\.(?:\/|$)/.test(path), "expected a path inside the project");
const Files = z.record(Inside, z.string());

export const Recurring = z
  .object({
    id: z.string(),
    family: z.string().nullable().default(null),
    command: z.array(z.string()).min(1),
    files: Files,
    fix: Files,
    must_keep: z.array(z.object({ path: Inside, text: z.string() })).default([]),
  })
  .transform(
    ({ must_keep, ...record }): RepairCase => ({ kind: "repair", ...record, marker: "", mustKeep: must_keep }),
  );

export const QuixBugs = z
  .object({ name: z.string(), buggy_program: z.string(), solution: z.string(), tests: z.string() })
  .transform(({ name, buggy_program, solution, tests }) => {
    return oneFileRepair(name, pythonProject(tests), { buggy: `${buggy_program}\n`, fixed: `${solution}\n` });
  });

/** The files around one program, whose own file is `program`. */
export interface Scaffold {
  program: string;
  files: Record<string, string>;
  command: string[];
  marker: string;
}

export function oneFileRepair(
  id: string,
  { program, files, ...check }: Scaffold,
  code: { buggy: string; fixed: string },
): RepairCase {
  return {
    kind: "repair",
    id,
    files: { ...files, [program]: code.buggy },
    fix: { [program]: code.fixed },
    ...check,
    family: null,
    mustKeep: [],
  };
}

export function pythonProject(tests: string): Scaffold {
  const files = { "test_solution.py": `from solution import *\n\n${tests.trim()}\nprint("${FINISHED}")\n` };
  return { program: "solution.py", files, command: ["python3", "test_solution.py"], marker: FINISHED };
}
