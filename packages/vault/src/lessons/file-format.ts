// The lesson file: JSON Lines, a lesson a line. docs/vault.md describes it.

import { createHash } from "node:crypto";
import { Evidence, errorMessage, Failure, Libraries, Problem, Rewrite } from "@reflexion/core";
import * as z from "zod";
import type { Fingerprints } from "../store.ts";
import type { Joined, LessonRow } from "./rows.ts";

/** A lesson on its way into or out of a vault. Its origin, trust and record do not travel. */
export type Entry = Pick<
  LessonRow,
  "id" | "failure" | "cause" | "advice" | "diff" | "rewrite" | "libraries" | "evidence" | "command" | "related"
> & { project: { id: string; name: string } | null; createdAt: number };

const FILE_VERSION = 1;
const GENERATED_ID = /^[\da-f]{16}$/;

function text(what: string) {
  const error = ({ input }: { input: unknown }) => (input === undefined ? `is missing: give ${what}` : "must be text");
  return z.string({ error }).regex(/\S/, `is empty: give ${what}`);
}

const Line = z.object(
  {
    version: z.number().max(FILE_VERSION, "is newer than this release reads: upgrade Reflexion").nullish(),
    id: z.union([z.string(), z.number()]).nullish(),
    output: text("the raw error text"),
    advice: text("what to do about the error"),
    cause: z.string("must be text").nullish(),
    diff: z.string("must be text").nullish(),
    related: z.union([z.array(z.string()), z.string()], "must be a list of texts").nullish(),
    rewrite: Rewrite.nullish(),
    libraries: Libraries.nullish(),
    evidence: Evidence.nullish(),
    command: z.string("must be text").nullish(),
    project: z
      .object({ id: z.string().regex(GENERATED_ID), name: z.string() })
      .nullish()
      .catch(null),
    createdAt: z.iso.datetime({ offset: true }).nullish().catch(null),
    // All of this can be read again from `output`, so a form that this release does not know is no fault.
    fingerprintVersion: z.number().nullish().catch(null),
    failure: Failure.omit({ output: true }).nullish().catch(null),
  },
  "must be a JSON object",
);
type Line = z.infer<typeof Line>;

/** Every lesson in the text, or a Problem that names the first bad line. Only starters choose their own ids. */
export function readEntries(file: string, fingerprints: Fingerprints, { areStarters = false } = {}): Entry[] {
  return file.split("\n").flatMap((source, index) => {
    // trim() takes off a BOM too, which joining two files leaves in the middle.
    const json = source.trim();
    if (json === "") return [];
    const line = parseLine(json, index + 1);
    const keepsId = areStarters ? line.id : GENERATED_ID.test(String(line.id));
    return entryOf(line, keepsId ? String(line.id) : undefined, fingerprints);
  });
}

export function writeEntry(entry: Entry, fingerprintVersion: number): string {
  const { id, advice, cause, diff, related, rewrite, libraries, evidence, command, project } = entry;
  // Parsing puts the keys in one order, so that every vault writes the same line.
  const { output, ...failure } = Failure.parse(entry.failure);
  const words = { version: FILE_VERSION, id, advice, cause, output, diff, related };
  const proof = { rewrite, libraries, evidence, command, project, createdAt: new Date(entry.createdAt).toISOString() };
  return `${JSON.stringify({ ...words, ...proof, fingerprintVersion, failure })}\n`;
}

export function entryOfRow({ lessons: row, projects: project }: Joined): Entry {
  const { id, failure, cause, advice, diff, rewrite, libraries, evidence, command, related, createdAt } = row;
  const content = { id, failure, cause, advice, diff, rewrite, libraries, evidence, command, related, createdAt };
  return { ...content, project: project && { id: project.id, name: project.name } };
}

/** The same for the same lesson in any vault, so that importing a hand-written file twice adds nothing. */
export function idFromContent(...content: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 16);
}

function entryOf(line: Line, id: string | undefined, fingerprints: Fingerprints): Entry {
  const { output, advice } = line;
  const earlier = line.failure ? { ...line.failure, output } : undefined;
  const isCurrent = line.fingerprintVersion === fingerprints.version;
  return {
    id: id ?? idFromContent(output, advice, line.cause ?? "", line.diff ?? ""),
    failure: earlier && isCurrent ? earlier : fingerprints.read(output, earlier),
    advice,
    cause: line.cause ?? "",
    diff: line.diff ?? "",
    related: [line.related || []].flat(),
    rewrite: line.rewrite ?? null,
    libraries: line.libraries ?? {},
    evidence: line.evidence ?? null,
    command: line.command ?? null,
    project: line.project ?? null,
    createdAt: line.createdAt ? Date.parse(line.createdAt) : Date.now(),
  };
}

function parseLine(json: string, number: number): Line {
  const result = Line.safeParse(parseJson(json, number));
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `"${path.join(".")}" ${message}` : `it ${message}`,
  );
  throw badLine(number, faults.slice(0, 3).join("; "), json);
}

function parseJson(json: string, number: number): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw badLine(number, `it is not JSON (${errorMessage(error)})`, json);
  }
}

const LIKELY_MISTAKES: [start: RegExp, advice: string][] = [
  [/^(?:<{7}|={7}|>{7})/, "Resolve the merge conflict: keeping both sides is safe."],
  [/^\[/, "For a JSON array, convert it: jq -c '.[]' FILE"],
  [/^\{$/, "For indented JSON, convert it: jq -c . FILE"],
];

function badLine(number: number, fault: string, json: string): Problem {
  const [, advice = 'Each line is one object, such as: {"output": "the error", "advice": "the remedy"}'] =
    LIKELY_MISTAKES.find(([start]) => start.test(json)) ?? [];
  return new Problem("usage", "bad-lesson-file", `Nothing was imported, because of line ${number}: ${fault}.`, advice);
}
