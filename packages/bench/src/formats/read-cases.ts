import { Problem } from "@reflexion/core";
import type * as z from "zod";
import type { Case } from "../cases.ts";
import { HumanEvalPack } from "./humanevalpack.ts";
import { readRecords } from "./records.ts";
import { QuixBugs, Recurring } from "./repairs.ts";
import { HumanEval, Mbpp } from "./tasks.ts";

/** A format is known by a key that its records have. The first that fits is taken. */
const FORMATS: readonly { name: string; key: string; schema: z.ZodType<Case> }[] = [
  { name: "HumanEvalPack", key: "buggy_solution", schema: HumanEvalPack },
  { name: "QuixBugs", key: "buggy_program", schema: QuixBugs },
  { name: "MBPP", key: "test_list", schema: Mbpp },
  { name: "recurring failures", key: "files", schema: Recurring },
  { name: "HumanEval and HumanEval+", key: "entry_point", schema: HumanEval },
];

const HINT = `The formats that are read, as JSON Lines or a JSON array, gzipped or not: ${FORMATS.map(({ name }) => name).join(", ")}.`;

export function readCases(file: string): Case[] {
  const records = readRecords(file, HINT);
  const refuse = (place: string, cause: string) =>
    new Problem("usage", "bad-record", `${file}, ${place}: ${cause}.`, HINT);
  const [first] = records;
  const format = FORMATS.find(({ key }) => key in Object(first?.value));
  if (!format) throw refuse(first?.place ?? "line 1", "this is in no known format");

  const cases = new Map<string, Case>();
  for (const { place, value } of records) {
    const { data, error } = format.schema.safeParse(value);
    const faults = error?.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
    if (!data) throw refuse(place, `this is no record of ${format.name} (${faults?.join("; ")})`);
    if (cases.has(data.id)) throw refuse(place, `the id ${data.id} was used before`);
    cases.set(data.id, data);
  }
  return [...cases.values()];
}
